// `tdgen explain`.
import { VERBATIM, element, labelled, note } from "../dom";
import { type Page, type Pane, outcomeReport } from "./pane";

export interface OriginPane extends Pane {
  readonly subject: HTMLInputElement;
}

export function originPane(page: Page): OriginPane {
  const subject = element("input", { ...VERBATIM, placeholder: "Record or Record.Field", oninput: () => page.refresh() });
  const answer = element("div");
  return {
    title: "Origin",
    root: element("div", {}, labelled("Explain", subject), answer),
    subject,
    reset() {
      subject.value = "";
      answer.replaceChildren();
    },
    async update(round) {
      const name = subject.value.trim();
      answer.replaceChildren(
        name
          ? outcomeReport(page, round.work, await round.run(["explain", round.work.main, "--", name]))
          : note("Choose a line under Records, or type a name, to see step by step where its value came from."),
      );
    },
  };
}
