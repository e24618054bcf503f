// The editor, and the tabs of a work's files.
import { syntaxHighlighting } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { classHighlighter } from "@lezer/highlight";
import { EditorView, basicSetup } from "codemirror";
import { byId, showTabs } from "./dom";
import { tablegen } from "./highlighting";
import { LanguageServer } from "./language-server";
import { type Work, hasRoomForFile, isFileName } from "./work";

export class Editor {
  readonly server = new LanguageServer((name) => (this.has(name) ? this.show(name) : null));
  private readonly view = new EditorView({ parent: byId("editor") });
  /** Of the files that are not shown, with their cursors and what can be undone. */
  private readonly states = new Map<string, EditorState>();
  private shown = "";

  /** It changes the work's files in place, and then calls `onEdit`. */
  constructor(
    private work: Work,
    private readonly onEdit: () => void,
    private readonly warn: (message: string) => void,
  ) {
    byId("add-file").onclick = () => this.addFile();
    byId("remove-file").onclick = () => this.removeFile();
  }

  open(work: Work): void {
    this.work = work;
    this.states.clear();
    this.shown = "";
    this.show(work.main);
  }

  goTo(name: string, line: number, column: number): void {
    const { doc } = this.show(name).state;
    const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    this.view.dispatch({ selection: { anchor: Math.min(from + Math.max(column - 1, 0), to) }, scrollIntoView: true });
    this.view.focus();
  }

  private has(name: string): boolean {
    return Object.hasOwn(this.work.files, name);
  }

  private newState(name: string): EditorState {
    const onUpdate = EditorView.updateListener.of((update) => {
      if (!update.docChanged) return;
      this.work.files[name] = update.state.doc.toString();
      this.server.revive(this.work.files);
      this.onEdit();
    });
    return EditorState.create({
      doc: this.work.files[name],
      extensions: [
        basicSetup,
        tablegen,
        syntaxHighlighting(classHighlighter),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": name }),
        this.server.extensionFor(name),
        onUpdate,
      ],
    });
  }

  private show(name: string): EditorView {
    if (name === this.shown) return this.view;
    if (this.has(this.shown)) this.states.set(this.shown, this.view.state);
    this.shown = name;
    this.server.setFiles(this.work.files);
    this.view.setState(this.states.get(name) ?? this.newState(name));
    showTabs(byId("files"), Object.keys(this.work.files), name, (chosen) => this.show(chosen));
    byId("remove-file").hidden = name === this.work.main;
    return this.view;
  }

  private addFile(): void {
    if (!hasRoomForFile(this.work)) return this.warn("There is no room for another file.");
    const name = prompt("The name of the new file", "More.td")?.trim();
    if (name === undefined) return;
    if (!isFileName(name)) return this.warn("A file's name has letters, digits, _ and -, and ends in .td.");
    this.work.files[name] ??= `// To use this, add to ${this.work.main}: include "${name}"\n`;
    this.show(name).focus();
    this.onEdit();
  }

  private removeFile(): void {
    if (!confirm(`Delete ${this.shown}?`)) return;
    delete this.work.files[this.shown];
    this.states.delete(this.shown);
    this.show(this.work.main).focus();
    this.onEdit();
  }
}
