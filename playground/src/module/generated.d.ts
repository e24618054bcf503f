// What the build makes, under the names that tools/build.ts gives it.

declare module "generated:module" {
  interface FileSystem {
    mkdirTree(path: string): void;
    writeFile(path: string, data: string | Uint8Array): void;
    readFile(path: string): Uint8Array;
    readdir(path: string): string[];
    unlink(path: string): void;
    chdir(path: string): void;
    open(path: string, flags: string): unknown;
    close(stream: unknown): void;
    getStream(descriptor: number): unknown;
  }

  export interface Instance {
    FS: FileSystem;
    HEAPU32: Uint32Array;
    allocateUTF8(text: string): number;
    _malloc(size: number): number;
    _free(address: number): void;
    _fflush(stream: number): number;
    _main(count: number, words: number): number;
    _playground_start_server(steps: number, memory: number): number;
    _playground_receive(message: number): void;
  }

  export default function create(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void): object;
    print(line: string): void;
  }): Promise<Instance>;
}

declare module "generated:library" {
  /** The installed .td library, by path. */
  const files: Record<string, string>;
  export default files;
}

declare module "generated:catalog" {
  const starts: import("../catalog").Start[];
  export default starts;
}
