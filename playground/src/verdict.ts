// Checking an exercise, as td/lessons/learn does in a terminal.
import type { Exercise } from "./catalog";
import { element } from "./dom";
import { type Page, type Round, compare, outcomeReport, report } from "./panes/pane";

/** What is still missing; undefined if the answer is right. */
export async function hintFor(page: Page, round: Round, exercise: Exercise): Promise<HTMLElement | undefined> {
  const { work } = round;
  if (exercise.before !== undefined) {
    const outcome = await compare(round, { ...round.start?.files, "before.td": exercise.before }, "before.td");
    return outcome.status === 0 ? undefined : outcomeReport(page, work, outcome);
  }
  const files = { ...work.files, "exercise/check.td": exercise.check ?? "" };
  const { status, err } = await round.run(["--null-backend", "--no-warn-on-unused-template-args", "exercise/check.td"], files);
  if (status === 0) return undefined;
  const hint = /^exercise\/check\.td:[\d:]+ error: (?:assertion failed: )?(.*)/m.exec(err)?.[1];
  return hint === undefined ? report(page, work, err) : element("span", {}, `${hint}.`);
}
