// What the panes beside the editor share. Each shows what one of tdgen's commands prints.
import type { Start } from "../catalog";
import { button, element } from "../dom";
import type { Files, Outcome } from "../module/program";
import type { Work } from "../work";

/** What a pane may ask of the page. */
export interface Page {
  /** For a pane whose own controls have changed. */
  refresh(): void;
  /** For one that has changed the work. */
  edited(): void;
  explain(name: string): void;
  goTo(file: string, line: number, column: number): void;
}

/** One refresh of the page, for a work that has no errors. */
export interface Round {
  work: Work;
  start: Start | undefined;
  /** Runs tdgen, by default on the work's files. Throws once a later round has begun. */
  run(words: string[], files?: Files): Promise<Outcome>;
}

export interface Pane {
  readonly title: string;
  readonly root: HTMLElement;
  /** For when another work is opened. */
  reset(work: Work): void;
  update(round: Round): Promise<void>;
}

const MOST_CHARACTERS = 60_000;
const MOST_INDENT = 16;

/** Each `file.td:line` that names a file of the work leads there. What wraps keeps its indent. */
function reportLine(page: Page, work: Work, text: string): HTMLElement {
  const pieces = text.split(/((?<![\w./-])(?:yours\/)?\w[\w.-]{0,60}\.td:\d+(?::\d+)?)/).map((piece, index) => {
    const [file = "", line, column] = piece.replace("yours/", "").split(":");
    if (index % 2 === 0 || !Object.hasOwn(work.files, file)) return piece;
    return button(piece, () => page.goTo(file, Number(line), Number(column ?? 1)), "link");
  });
  const made = element("div", {}, ...pieces, "\n");
  const indent = Math.min(text.length - text.trimStart().length, MOST_INDENT) + 3;
  made.style.cssText = `padding-left: ${indent}ch; text-indent: -${indent}ch`;
  return made;
}

/** Shows tdgen's text. */
export function report(page: Page, work: Work, text: string, className = ""): HTMLElement {
  const shown = text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}\n[The rest is too long to show.]` : text;
  const lines = shown.trimEnd().split("\n");
  return element("pre", { className: `report ${className}` }, ...lines.map((line) => reportLine(page, work, line)));
}

/** What a command printed, or else why it failed. */
export function outcomeReport(page: Page, work: Work, outcome: Outcome): HTMLElement {
  return outcome.out ? report(page, work, outcome.out) : report(page, work, outcome.err, "failed");
}

/** Each side has a folder, so that it includes its own files. */
export function compare(round: Round, before: Files, beforeMain: string): Promise<Outcome> {
  const inFolder = (folder: string, files: Files): [string, string][] =>
    Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]);
  const files = Object.fromEntries([...inFolder("start", before), ...inFolder("yours", round.work.files)]);
  return round.run(["diff", `start/${beforeMain}`, `yours/${round.work.main}`], files);
}

export function matches(name: string, filter: HTMLInputElement): boolean {
  return name.toLowerCase().includes(filter.value.trim().toLowerCase());
}
