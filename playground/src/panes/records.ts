// `tdgen show`, with each def and field as a button that asks where it came from.
import { VERBATIM, button, element, labelled, note } from "../dom";
import { highlighted } from "../highlighting";
import { type Page, type Pane, matches } from "./pane";

const MOST_RECORDS = 40;
const MOST_LINES = 200;
const LONGEST_LINE = 1000;

interface Shown {
  name: string;
  heading: string;
  lines: string[];
}

/** Leaves out the installed library's own defs. */
function ownDefs(text: string): Shown[] {
  return text.split(/^(?=\/\/ .*\n(?:def|class) )/m).flatMap((block) => {
    const [place = "", heading = "", ...lines] = block.trimEnd().split("\n");
    const name = /^def (.*?) \{/.exec(heading)?.[1];
    return name === undefined || place.startsWith("// /library/") ? [] : [{ name, heading, lines }];
  });
}

function showDef(page: Page, { name, heading, lines }: Shown): HTMLElement {
  const line = (text: string, subject: string | undefined): HTMLElement => {
    const content = highlighted(text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text);
    return subject === undefined ? element("div", {}, content) : button(content, () => page.explain(subject));
  };
  const fields = lines.slice(0, MOST_LINES).map((text) => {
    const field = /^ {2}[^=]* (\w+) = /.exec(text)?.[1];
    return line(text, field && `${name}.${field}`);
  });
  const rest = lines.length > MOST_LINES ? [note("The rest is too long to show.")] : [];
  return element("div", { className: "record" }, line(heading, name), ...fields, ...rest);
}

export function recordsPane(page: Page): Pane {
  const filter = element("input", { ...VERBATIM, type: "search", placeholder: "Part of a name", oninput: () => page.refresh() });
  const list = element("div");
  return {
    title: "Records",
    root: element("div", {}, labelled("Filter", filter), list),
    reset() {
      filter.value = "";
      list.replaceChildren();
    },
    async update(round) {
      const { out } = await round.run(["show", round.work.main]);
      const defs = ownDefs(out).filter((def) => matches(def.name, filter));
      const count = defs.length > MOST_RECORDS ? `The first ${MOST_RECORDS} of ${defs.length} records. ` : "";
      const advice = defs.length > 0 ? `${count}Choose a line to see where it came from.` : "There is no def to show.";
      list.replaceChildren(note(advice), ...defs.slice(0, MOST_RECORDS).map((def) => showDef(page, def)));
    },
  };
}
