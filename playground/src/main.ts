// The page: it holds the open work, and brings the rest up to date after each change.
import starts from "generated:catalog";
import type { Start } from "./catalog";
import { VERBATIM, button, byId, element, showTabs } from "./dom";
import { Editor } from "./editor";
import { showContents, showGuide, startAfter } from "./guide";
import { Channel } from "./module/channel";
import { LIMITS } from "./module/program";
import { assemblerPane } from "./panes/assembler";
import { bitsPane } from "./panes/bits";
import { diffPane } from "./panes/diff";
import { headersPane } from "./panes/headers";
import { originPane } from "./panes/origin";
import { type Page, type Pane, type Round, report } from "./panes/pane";
import { recordsPane } from "./panes/records";
import { Shelf } from "./shelf";
import { hintFor } from "./verdict";
import { type Work, freshWork, linkOf, whyUnreadable, workOfLink } from "./work";

const PAUSE_IN_TYPING_MS = 200;
/** A round that has taken this long offers the Stop button, and is not waited for after an edit. */
const SLOW_ROUND_MS = 400;

function announce(...message: (Node | string)[]): void {
  const notice = byId("notice");
  notice.replaceChildren(element("div", {}, ...message), button("Close", () => notice.replaceChildren()));
}

/** A narrow screen shows one of the three columns at a time. */
function showColumn(name: string): void {
  document.body.dataset.column = name;
  showTabs(byId("columns"), ["Lesson", "Code", "Results"], name, showColumn);
}

function startOf(id: string | undefined): Start | undefined {
  return starts.find((start) => start.id === id);
}

class Playground implements Page {
  private readonly shelf = new Shelf(announce);
  private readonly channel = new Channel();
  private readonly origin = originPane(this);
  private readonly panes: Pane[];
  private readonly editor: Editor;
  private pane = recordsPane(this);
  private slot: string;
  private work: Work;
  private latestRound = new AbortController();
  private pause: number | undefined;

  constructor(private readonly first: Start) {
    this.panes = [this.pane, this.origin, bitsPane(this), headersPane(this), assemblerPane(this), diffPane(this)];
    this.slot = first.id;
    this.work = freshWork(first);
    this.editor = new Editor(this.work, () => this.edited(), announce);

    const contents = byId("contents") as HTMLSelectElement;
    contents.onchange = () => this.open(contents.value);
    byId("share").onclick = () => void this.share();
    byId("restart").onclick = () => this.restart();
    byId("stop").onclick = () => {
      this.channel.stop("Stopped. It will run again when you change something.");
      this.editor.server.stop();
    };
    window.onhashchange = () => void this.openLink();
    this.shelf.onChangeInOtherTab((slot) => slot === this.slot && this.open(slot));

    showColumn("Lesson");
    this.open(this.shelf.current ?? first.id);
    this.showPane(this.pane);
    void this.openLink();
  }

  // ---- Opening and keeping work ----

  private open(slot: string): void {
    const start = startOf(slot);
    const work = this.shelf.load(slot) ?? (start && freshWork(start));
    if (!work) return this.open(this.first.id);
    this.shelf.current = this.slot = slot;
    this.work = work;
    this.editor.open(work);
    for (const pane of this.panes) pane.reset(work);
    byId("verdict").replaceChildren();
    showContents(this.shelf, slot);
    showGuide(startOf(work.start), !start, (next) => this.turnTo(next));
    this.refresh();
  }

  private turnTo(slot: string): void {
    this.open(slot);
    showColumn("Lesson");
    byId("guide").focus();
  }

  private async openLink(): Promise<void> {
    if (!location.hash) return;
    try {
      this.open(this.shelf.addFromLink(await workOfLink(location.hash)));
      showColumn("Code");
      history.replaceState(null, "", location.pathname + location.search);
    } catch (error) {
      announce(`This link cannot be opened: ${whyUnreadable(error)}. Your own work is as you left it.`);
    }
  }

  private async share(): Promise<void> {
    const link = await linkOf(this.work);
    if (!link) return announce("This work is too large for a link.");
    const value = new URL(link, location.href).href;
    const box = element("input", { ...VERBATIM, value, readOnly: true, ariaLabel: "Link" });
    announce("Copy this link. It holds all your files:", box);
    box.focus();
    box.select();
  }

  private restart(): void {
    const start = startOf(this.work.start);
    if (!start || !confirm(`Drop your changes, and go back to the start of “${start.title}”?`)) return;
    this.shelf.save(this.slot, freshWork(start));
    this.open(this.slot);
  }

  // ---- What the panes ask for ----

  edited(): void {
    this.shelf.save(this.slot, this.work);
    this.refresh(PAUSE_IN_TYPING_MS);
  }

  explain(name: string): void {
    this.origin.subject.value = name;
    this.showPane(this.origin);
    byId("pane").focus();
  }

  goTo(file: string, line: number, column: number): void {
    showColumn("Code");
    this.editor.goTo(file, line, column);
  }

  private showPane(pane: Pane): void {
    this.pane = pane;
    const titles = this.panes.map(({ title }) => title);
    showTabs(byId("panes"), titles, pane.title, (title) => this.showPane(this.panes[titles.indexOf(title)] ?? pane));
    byId("pane").replaceChildren(pane.root);
    byId("pane").ariaLabel = pane.title;
    this.refresh();
  }

  // ---- Keeping current ----

  refresh(delay = 0): void {
    this.latestRound.abort();
    if (!byId("stop").hidden) this.channel.stop("Stopped for a later change.");
    byId("stop").hidden = true;
    byId("pane").ariaBusy = "true";
    clearTimeout(this.pause);
    this.pause = window.setTimeout(() => void this.playRound(), delay);
  }

  private async playRound(): Promise<void> {
    const { signal } = (this.latestRound = new AbortController());
    const { work } = this;
    const round: Round = {
      work,
      start: startOf(work.start),
      run: async (words, files = work.files) => {
        const { outcome } = await this.channel.ask({ command: { words: [...LIMITS, ...words], files } });
        signal.throwIfAborted();
        if (!outcome) throw new Error("tdgen gave no answer.");
        return outcome;
      },
    };
    const slow = setTimeout(() => (byId("stop").hidden &&= signal.aborted), SLOW_ROUND_MS);
    try {
      await this.update(round);
    } catch (error) {
      if (!signal.aborted) this.showProblems(error instanceof Error ? error.message : String(error), true);
    }
    clearTimeout(slow);
    if (signal.aborted) return;
    byId("stop").hidden = true;
    byId("pane").ariaBusy = "false";
  }

  private showProblems(text: string, haveFailed: boolean): void {
    byId("problems").replaceChildren(...(text ? [report(this, this.work, text, haveFailed ? "failed" : "")] : []));
    byId("outdated").hidden = !haveFailed;
    if (haveFailed) byId("verdict").replaceChildren();
  }

  private async update(round: Round): Promise<void> {
    const { status, err } = await round.run(["--null-backend", round.work.main]);
    this.showProblems(err, status !== 0);
    if (status !== 0) return;
    await this.judge(round);
    await this.pane.update(round);
  }

  private async judge(round: Round): Promise<void> {
    const { start } = round;
    if (!start?.exercise) return;
    const hint = await hintFor(this, round, start.exercise);
    const verdict = element("div", { className: hint ? "hint" : "right" });
    verdict.append(element("strong", {}, hint ? "Not yet: " : "That is right. "), hint ?? "");
    const next = startAfter(start, 1);
    if (!hint && next) verdict.append(button(`${next.title} →`, () => this.turnTo(next.id), "primary"));
    if (!hint && this.slot === start.id && !this.shelf.isSolved(start.id)) {
      this.shelf.markSolved(start.id);
      showContents(this.shelf, this.slot);
    }
    byId("verdict").replaceChildren(verdict);
  }
}

if (starts[0]) new Playground(starts[0]);
