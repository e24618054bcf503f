// `tdgen show --layout`. The picture is shown as an image, in which nothing can run.
import { VERBATIM, element, labelled, note } from "../dom";
import { type Page, type Pane, type Round, matches } from "./pane";

const MOST_DIAGRAMS = 16;

interface Layout {
  name: string;
  cells: { high: number; low: number; bits?: string; source?: string }[];
}

function inWords({ name, cells }: Layout): string {
  return `${name}: ${cells.map((cell) => `bits ${cell.high} to ${cell.low} are ${cell.bits ?? cell.source}`).join(", ")}.`;
}

async function draw(round: Round, filter: HTMLInputElement): Promise<HTMLElement[]> {
  const { main } = round.work;
  const listed = await round.run(["show", main, "--layout", "--json"]);
  if (listed.status !== 0) return [note("No def has an encoding yet: a bits field called Inst. Lesson 3 makes one.")];
  const all = (JSON.parse(listed.out) as { layouts: Layout[] }).layouts.filter(({ name }) => matches(name, filter));
  if (all.length === 0) return [note("No encoding has such a name.")];

  const chosen = all.slice(0, MOST_DIAGRAMS);
  const { out, err } = await round.run(["show", main, "--layout=svg", "--", ...chosen.map(({ name }) => name)]);
  if (!out) return [note(err)];
  const src = `data:image/svg+xml,${encodeURIComponent(out)}`;
  const picture = element("div", { className: "picture", tabIndex: 0 }, element("img", { src, alt: chosen.map(inWords).join(" ") }));
  return all.length > chosen.length ? [note(`The first ${chosen.length} of ${all.length} encodings.`), picture] : [picture];
}

export function bitsPane(page: Page): Pane {
  const filter = element("input", { ...VERBATIM, type: "search", placeholder: "Part of a name", oninput: () => page.refresh() });
  const pictures = element("div");
  return {
    title: "Bits",
    root: element("div", {}, labelled("Filter", filter), pictures),
    reset() {
      filter.value = "";
      pictures.replaceChildren();
    },
    async update(round) {
      pictures.replaceChildren(...(await draw(round, filter)));
    },
  };
}
