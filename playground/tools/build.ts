// Makes dist/ from src/ and the module in build/. `make playground` runs this.
import { copyFileSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { type Metafile, type Plugin, build } from "esbuild";
import { readCatalog, readLibrary } from "./catalog";

const MOST_COMPRESSED_BYTES = 1_500_000;

const generated: Plugin = {
  name: "generated",
  setup(bundler) {
    bundler.onResolve({ filter: /^generated:module$/ }, () => ({ path: resolve("build/tdgen.js") }));
    bundler.onResolve({ filter: /^generated:/ }, ({ path }) => ({ path, namespace: "data" }));
    bundler.onLoad({ filter: /./, namespace: "data" }, ({ path }) => ({
      contents: JSON.stringify(path === "generated:catalog" ? readCatalog() : readLibrary()),
      loader: "json",
    }));
  },
};

/** The notices of all that the page contains. */
function licences(metafile: Metafile): string {
  const packages = Object.keys(metafile.inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  return ["..", "build/jansson", ...new Set(packages)]
    .flatMap((folder) => readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name)).map((name) => `${folder}/${name}`))
    .map((path) => `==== ${path.replace(/^.*(node_modules|build)\//, "").replace("..", "tdgen")}\n\n${readFileSync(path, "utf8")}`)
    .join("\n");
}

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { main: "src/main.ts", worker: "src/module/worker.ts", style: "src/style.css" },
  outdir: "dist",
  bundle: true,
  minify: true,
  metafile: true,
  target: "es2022",
  plugins: [generated],
});
copyFileSync("src/index.html", "dist/index.html");
copyFileSync("build/tdgen.wasm", "dist/tdgen.wasm");
writeFileSync("dist/licences.txt", licences(metafile));

// The tests run the module as the worker does.
await build({ entryPoints: ["src/module/program.ts"], outdir: "build", bundle: true, format: "esm", plugins: [generated] });

const size = readdirSync("dist").reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0);
console.log(`playground/dist is ${Math.round(size / 1000)} kB compressed.`);
if (size > MOST_COMPRESSED_BYTES) throw new Error(`the page must stay under ${MOST_COMPRESSED_BYTES} bytes compressed`);
