// Each .td case of the language gives the same status, output and diagnostics in the module as in
// the native program, which `make check` holds to what the case expects.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { test } from "node:test";
import { runCommand } from "../build/program.js";

// The module expects to be in a worker.
globalThis.self = { location: { href: "" } };

const CASES = "../tests/lang";
const TDGEN = resolve(process.env.TDGEN ?? "../tdgen");
// The module's stack holds only a few hundred levels, so both sides get a limit below that.
const RECURSION = "--max-recursion=200";
const module = await WebAssembly.compile(readFileSync("dist/tdgen.wasm"));

const paths = readdirSync(CASES, { recursive: true }).filter((path) => path.endsWith(".td") && statSync(join(CASES, path)).isFile());
const contents = new Map(paths.map((path) => [path, readFileSync(join(CASES, path))]));

/** A case runs in its own folder, and sees what is under that. */
function filesUnder(folder) {
  const own = [...contents].filter(([path]) => path.startsWith(`${folder}/`));
  return Object.fromEntries(own.map(([path, bytes]) => [path.slice(folder.length + 1), bytes]));
}

function wordsOf(path) {
  const line = /^\/\/ ARGS: (.*)/m.exec(contents.get(path).toString())?.[1] ?? "";
  const words = [...line.matchAll(/(?:'[^']*'|"[^"]*"|\S)+/g)].map(([word]) => word.replace(/'([^']*)'|"([^"]*)"/g, "$1$2"));
  return words.includes("%s") ? words.map((word) => word.replace("%s", basename(path))) : [...words, basename(path)];
}

const cases = paths.filter((path) => path.split("/").length === 2).sort();

test("there are cases", () => assert.ok(cases.length > 50));

for (const path of cases) {
  test(path, async () => {
    const words = [RECURSION, ...wordsOf(path)];
    const native = spawnSync(TDGEN, words, { cwd: join(CASES, dirname(path)), maxBuffer: 1 << 28 });
    const { status, out, err } = await runCommand(module, { words, files: filesUnder(dirname(path)) });
    assert.deepEqual({ status, out, err }, { status: native.status, out: native.stdout.toString(), err: native.stderr.toString() });
  });
}

// The small programs that tests/lang/errors/located.sh runs.
for (const path of readdirSync(CASES, { recursive: true }).filter((name) => name.endsWith(".cases"))) {
  test(path, async () => {
    for (const text of readFileSync(join(CASES, path), "utf8").split("\n\n")) {
      const native = spawnSync(TDGEN, [RECURSION], { input: text, encoding: "utf8", cwd: "tests" });
      const { status, out, err } = await runCommand(module, { words: [RECURSION, "<stdin>"], files: { "<stdin>": text } });
      assert.deepEqual({ status, out, err }, { status: native.status, out: native.stdout, err: native.stderr.replaceAll(realpathSync("../td"), "/library") });
    }
  });
}
