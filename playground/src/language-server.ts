// The editor's connection to tdgen's language server, which has a worker to itself.
import {
  LSPClient,
  hoverTooltips,
  jumpToDefinitionKeymap,
  serverCompletion,
  serverDiagnostics,
  signatureHelp,
} from "@codemirror/lsp-client";
import type { Extension } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import DOMPurify from "dompurify";
import { tablegen } from "./highlighting";
import { Channel } from "./module/channel";
import type { Files } from "./module/program";
import type { Request } from "./module/worker";

const ROOT = "file:///work/";

/** A hover quotes the reader's files, so it gets no links, images or styles. */
function sanitizeHTML(html: string): string {
  const tags = ["p", "pre", "code", "span", "em", "strong", "br", "hr", "ul", "li"];
  return DOMPurify.sanitize(html, { ALLOWED_TAGS: tags, ALLOWED_ATTR: ["class"] });
}

export class LanguageServer {
  private readonly channel = new Channel();
  private readonly listeners = new Set<(message: string) => void>();
  private readonly client = new LSPClient({
    rootUri: ROOT,
    timeout: 20_000,
    sanitizeHTML,
    highlightLanguage: (name) => (name === "tablegen" ? tablegen : null),
    extensions: [serverDiagnostics(), serverCompletion(), hoverTooltips(), signatureHelp()],
  });
  private isRunning = false;

  /** `display` puts one of the reader's files in the editor, if there is one of that name. */
  constructor(display: (name: string) => EditorView | null) {
    this.client.workspace.displayFile = (uri) => Promise.resolve(display(uri.replace(ROOT, "")));
  }

  extensionFor(name: string): Extension {
    return [this.client.plugin(ROOT + name, "tablegen"), keymap.of(jumpToDefinitionKeymap)];
  }

  /** The server reads the files that are not in the editor from its disk. */
  setFiles(files: Files): void {
    this.ask({ files });
    if (this.isRunning) return;
    this.isRunning = true;
    this.client.connect({
      send: (message) => {
        if (this.isRunning) this.ask({ message });
      },
      subscribe: (listener) => this.listeners.add(listener),
      unsubscribe: (listener) => this.listeners.delete(listener),
    });
  }

  /** Starts it again, if it was stopped. */
  revive(files: Files): void {
    if (!this.isRunning) this.setFiles(files);
  }

  stop(): void {
    this.channel.stop("Stopped.");
    if (this.isRunning) this.client.disconnect();
    this.isRunning = false;
  }

  /** A failure needs no message: the same program has failed in the panes' worker too. */
  private ask(request: Request): void {
    this.channel.ask(request).then(
      ({ messages }) => messages.forEach((message) => this.listeners.forEach((listener) => listener(message))),
      () => this.stop(),
    );
  }
}
