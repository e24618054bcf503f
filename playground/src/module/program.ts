// tdgen as a WebAssembly module. Each command gets a fresh instance with files of its own, as a
// process would, so that nothing is left of one that fails.
import library from "generated:library";
import create, { type Instance } from "generated:module";

/** Texts by their paths, relative to the folder that a command runs in. */
export type Files = Record<string, string>;

export interface Command {
  words: string[];
  files: Record<string, string | Uint8Array>;
}

export interface Outcome {
  status: number;
  out: string;
  err: string;
  /** What the command wrote in OUTPUT_FOLDER. */
  written: Files;
}

export const WORK_FOLDER = "/work";
export const OUTPUT_FOLDER = "/out";

/** Lower than the program's own, to suit a phone and somebody who is typing. */
export const LIMITS = ["--max-steps=30000000", "--max-memory=256"] as const;

function writeFiles(instance: Instance, folder: string, files: Command["files"]): void {
  instance.FS.mkdirTree(folder);
  for (const [name, text] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    instance.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    instance.FS.writeFile(path, text);
  }
}

function namesIn(instance: Instance, folder: string): string[] {
  return instance.FS.readdir(folder).filter((name) => !name.startsWith("."));
}

async function instantiate(module: WebAssembly.Module, print: (line: string) => void): Promise<Instance> {
  const instance = await new Promise<Instance>((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void): object => {
      WebAssembly.instantiate(module, imports).then(done, reject);
      return {};
    };
    create({ instantiateWasm, print }).then(resolve, reject);
  });
  writeFiles(instance, "/library", library);
  instance.FS.mkdirTree(WORK_FOLDER);
  instance.FS.chdir(WORK_FOLDER);
  return instance;
}

function callMain(instance: Instance, words: string[]): number {
  const addresses = [...words.map((word) => instance.allocateUTF8(word)), 0];
  const list = instance._malloc(addresses.length * Uint32Array.BYTES_PER_ELEMENT);
  instance.HEAPU32.set(addresses, list / Uint32Array.BYTES_PER_ELEMENT);
  const status = instance._main(words.length, list);
  instance._fflush(0);
  return status;
}

/** It throws if the browser ends the program, as for too deep a recursion. */
export async function runCommand(module: WebAssembly.Module, command: Command): Promise<Outcome> {
  const instance = await instantiate(module, () => undefined);
  const { FS } = instance;
  writeFiles(instance, WORK_FOLDER, command.files);
  FS.mkdirTree(OUTPUT_FOLDER);
  ["/tmp/in", "/tmp/out", "/tmp/err"].forEach((path, descriptor) => {
    FS.close(FS.getStream(descriptor));
    FS.open(path, "w+");
  });

  const status = callMain(instance, ["tdgen", ...command.words]);
  const read = (path: string): string => new TextDecoder().decode(FS.readFile(path));
  const written = namesIn(instance, OUTPUT_FOLDER).map((name) => [name, read(`${OUTPUT_FOLDER}/${name}`)] as const);
  return { status, out: read("/tmp/out"), err: read("/tmp/err"), written: Object.fromEntries(written) };
}

export interface Server {
  /** Replaces the files that the server finds on its disk. */
  setFiles(files: Files): void;
  receive(message: string): void;
}

export async function startServer(module: WebAssembly.Module, send: (message: string) => void): Promise<Server> {
  const instance = await instantiate(module, send);
  if (!instance._playground_start_server(instance.allocateUTF8(LIMITS[0]), instance.allocateUTF8(LIMITS[1]))) {
    throw new Error("the language server refused its limits");
  }
  return {
    setFiles(files) {
      for (const name of namesIn(instance, WORK_FOLDER)) instance.FS.unlink(name);
      writeFiles(instance, WORK_FOLDER, files);
    },
    receive(message) {
      const address = instance.allocateUTF8(message);
      instance._playground_receive(address);
      instance._free(address);
    },
  };
}
