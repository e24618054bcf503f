// The list of what can be opened, and the text beside the editor that says what to do.
import starts from "generated:catalog";
import type { Start } from "./catalog";
import { button, byId, element, note } from "./dom";
import { highlighted } from "./highlighting";
import type { Shelf } from "./shelf";

function optionFor(shelf: Shelf, { id, kind, title }: Start): HTMLOptionElement {
  return new Option(kind === "exercise" ? `\u2003${shelf.isSolved(id) ? "✓" : "○"} ${title}` : title, id);
}

export function showContents(shelf: Shelf, slot: string): void {
  const groups = {
    "Lessons and exercises": starts.filter(({ kind }) => kind !== "example").map((start) => optionFor(shelf, start)),
    Examples: starts.filter(({ kind }) => kind === "example").map((start) => optionFor(shelf, start)),
    "Opened from links": shelf.linkSlots().map((link, index) => new Option(`Link ${index + 1}`, link)),
  };
  const contents = byId("contents") as HTMLSelectElement;
  const filled = Object.entries(groups).filter(([, options]) => options.length > 0);
  contents.replaceChildren(...filled.map(([label, options]) => element("optgroup", { label }, ...options)));
  contents.value = slot;
}

export function startAfter(start: Start | undefined, distance: 1 | -1): Start | undefined {
  return start && starts[starts.indexOf(start) + distance];
}

export function showGuide(start: Start | undefined, isFromLink: boolean, open: (slot: string) => void): void {
  const text = element("div", { innerHTML: start?.html ?? "" });
  for (const link of text.querySelectorAll<HTMLElement>("[data-open]")) link.onclick = () => open(link.dataset.open ?? "");

  const parts: HTMLElement[] = [element("h2", {}, start?.title ?? "Shared work"), text];
  if (isFromLink) parts.unshift(note("This came from a link. It is kept apart from your own work."));
  if (start?.exercise) {
    const solution = element("pre", {}, highlighted(start.exercise.solution));
    parts.push(element("details", {}, element("summary", {}, "Show a solution"), solution));
  }
  const steps = element("nav", { className: "row", ariaLabel: "Lessons" });
  const [previous, next] = [startAfter(start, -1), startAfter(start, 1)];
  if (previous) steps.append(button("← Back", () => open(previous.id)));
  if (next) steps.append(button(`${next.title} →`, () => open(next.id), "primary"));
  byId("guide").replaceChildren(...parts, steps);
  byId("guide").scrollTop = 0;
}
