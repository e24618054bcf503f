// `tdgen --gen-c`.
import { element, labelled, note } from "../dom";
import type { Files } from "../module/program";
import { type Page, type Pane, report } from "./pane";

const MOST_CHARACTERS = 200_000;

export function headersPane(page: Page): Pane {
  let headers: Files = {};
  const choice = element("select", { onchange: showChosen });
  const download = element("a", { className: "button" }, "Download");
  const controls = element("div", { className: "row" }, labelled("Header", choice), download);
  const shown = element("div");

  function showChosen(): void {
    const text = headers[choice.value] ?? "";
    URL.revokeObjectURL(download.href);
    download.href = URL.createObjectURL(new Blob([text], { type: "text/x-c" }));
    download.download = choice.value;
    const rest = text.length > MOST_CHARACTERS ? [note("The download has the rest.")] : [];
    shown.replaceChildren(element("pre", { className: "wide", tabIndex: 0 }, text.slice(0, MOST_CHARACTERS)), ...rest);
  }

  return {
    title: "C",
    root: element("div", {}, controls, shown),
    reset() {
      controls.hidden = true;
      shown.replaceChildren();
    },
    async update(round) {
      const { written, err } = await round.run(["--gen-c=/out", round.work.main]);
      const names = Object.keys(written).sort();
      const wanted = names.includes(choice.value) ? choice.value : names[0];
      headers = written;
      choice.replaceChildren(...names.map((name) => new Option(name, name, false, name === wanted)));
      controls.hidden = names.length === 0;
      if (names.length > 0) showChosen();
      else shown.replaceChildren(note("C is written for a machine or for tables. Lesson 9 describes a machine."), report(page, round.work, err));
    },
  };
}
