// Reads the lessons from docs/tutorial.md and td/lessons, and the examples from td/.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Marked } from "marked";
import type { Start } from "../src/catalog";
import type { Files } from "../src/module/program";

const TD = "../td";
const LESSONS = `${TD}/lessons`;
const EXERCISE_LINK = /\/exercises\/([\w-]+)\/start\.td$/;
const MINI_PROGRAM = "load v1, v2 offset:-8\nload v3, off offset:12\n";

function read(path: string): string {
  return readFileSync(path, "utf8");
}

function readIfThere(path: string): string | undefined {
  return existsSync(path) ? read(path) : undefined;
}

/** A text, and all that it includes from the folder. */
function withIncludes(name: string, text: string, folder: string): Files {
  const files = { [name]: text };
  for (const [, included = ""] of text.matchAll(/^include "([^"/]+)"/gm)) {
    Object.assign(files, withIncludes(included, read(join(folder, included)), folder));
  }
  return files;
}

function lessonProgram(files: Files): string {
  return "09-machine.td" in files ? MINI_PROGRAM : "";
}

// The editor has the lesson's file, and the panes show what a terminal would, so those blocks are
// left out and folded. The manual's other pages are not part of the site.
const markdown = new Marked({
  renderer: {
    link({ href, tokens }) {
      const text = this.parser.parseInline(tokens);
      const id = EXERCISE_LINK.exec(href)?.[1];
      return id ? `<button type="button" class="link" data-open="${id}">${text}</button>` : text;
    },
  },
});

function lessonHtml(text: string): string {
  const shown = text
    .replace(/^```tablegen\n\/\/ td\/lessons\/[^]*?^```\n/gm, "")
    .replace(/^```(console|c)\n[^]*?^```\n/gm, (block, language) => {
      return `<details><summary>${language === "c" ? "The program" : "In a terminal"}</summary>\n\n${block}\n</details>\n`;
    });
  return markdown.parse(shown, { async: false });
}

/** Its task is the comment that opens its start.td. */
function exercise(id: string, title: string): Start {
  const folder = `${LESSONS}/exercises/${id}`;
  const text = read(`${folder}/start.td`);
  const task = text.slice(0, text.indexOf("\n\n")).replace(/^\/\/ /gm, "");
  const files = withIncludes(`${id}.td`, text, LESSONS);
  return {
    id,
    kind: "exercise",
    title,
    html: markdown.parse(`${task}\n\nYour answer is checked as you type, under the code.`, { async: false }),
    main: `${id}.td`,
    files,
    program: id.startsWith("09") ? lessonProgram(files) : "",
    exercise: {
      solution: read(`${folder}/solution.td`),
      check: readIfThere(`${folder}/check.td`),
      before: readIfThere(`${folder}/before.td`),
    },
  };
}

/** A section of the tutorial, and then its exercises. The last file that it quotes is its own. */
function lesson(section: string): Start[] {
  const title = section.slice(0, section.indexOf("\n"));
  const main = [...section.matchAll(/^\/\/ td\/lessons\/([\w-]+\.td)$/gm)].at(-1)?.[1];
  if (!main) throw new Error(`the lesson "${title}" quotes no file`);
  const files = withIncludes(main, read(`${LESSONS}/${main}`), LESSONS);
  const html = lessonHtml(section.slice(title.length));
  const exercises = [...section.matchAll(/^- \[(.*)\]\((.*)\)$/gm)].flatMap(([, name = "", href = ""]) => {
    const id = EXERCISE_LINK.exec(href)?.[1];
    return id ? [exercise(id, name)] : [];
  });
  const id = basename(main, ".td");
  return [{ id, kind: "lesson", title: title.replaceAll("`", ""), html, main, files, program: lessonProgram(files) }, ...exercises];
}

function example(path: string, title: string, about: string, program: string): Start {
  const main = basename(path);
  const files = withIncludes(main, read(join(TD, path)), join(TD, dirname(path)));
  return { id: dirname(path), kind: "example", title, html: markdown.parse(about, { async: false }), main, files, program };
}

export function readCatalog(): Start[] {
  return [
    ...read("../docs/tutorial.md").split(/^## /m).slice(1).flatMap(lesson),
    example(
      "tiny8/Tiny8.td",
      "tiny8: a small processor",
      "A whole 8-bit processor in one file, with jumps and labels. The Assembler pane has a program for it.",
      read(`${TD}/tiny8/sum.s`),
    ),
    example(
      "buf/Buf.td",
      "buf: a GPU's buffer instructions",
      "Lesson 9 at full size. Start with `Instructions.td`, and see under Bits how `Encodings.td` lays each one out.",
      "buffer_load_b128 v[4:7], v1, s[8:11], s3 offen offset:16 glc\n",
    ),
    example(
      "pisa/Pisa.td",
      "pisa: a virtual instruction set",
      "These instructions exist only as text, so they have no bits and nothing to assemble. The C pane has their printer and tables.",
      "",
    ),
    { id: "blank", kind: "example", title: "An empty page", html: "", main: "Main.td", files: { "Main.td": "" }, program: "" },
  ];
}

/** The installed library, but for the rules of LLVM's own machines. */
export function readLibrary(): Files {
  const paths = readdirSync(`${TD}/tdgen`, { recursive: true, encoding: "utf8" });
  const wanted = paths.filter((path) => path.endsWith(".td") && !path.startsWith("Machines")).sort();
  return Object.fromEntries(wanted.map((path) => [`tdgen/${path}`, read(`${TD}/tdgen/${path}`)]));
}
