// `tdgen diff`, against the text that the work began as.
import { element, note } from "../dom";
import { type Page, type Pane, compare, outcomeReport } from "./pane";

export function diffPane(page: Page): Pane {
  const root = element("div");
  return {
    title: "Diff",
    root,
    reset: () => root.replaceChildren(),
    async update(round) {
      if (!round.start) return root.replaceChildren(note("This page does not have the text that this work began as."));
      const { files, main, exercise } = round.start;
      const outcome = await compare(round, { ...files, [main]: exercise?.before ?? files[main] ?? "" }, main);
      const since = exercise?.before ? "before the refactor" : "the start";
      root.replaceChildren(note(`What has changed in the records, since ${since}.`), outcomeReport(page, round.work, outcome));
    },
  };
}
