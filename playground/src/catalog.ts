// What a reader can start from. tools/catalog.ts makes these from the tutorial and td/.
import type { Files } from "./module/program";

export interface Exercise {
  solution: string;
  /** One of the two: asserts that include the answer, or a file with the records that it must give. */
  check?: string;
  before?: string;
}

export interface Start {
  /** Stored work refers to this, so it never changes. */
  id: string;
  kind: "lesson" | "exercise" | "example";
  title: string;
  /** From the project's own pages, and so trusted. */
  html: string;
  main: string;
  files: Files;
  /** For the assembler. */
  program: string;
  exercise?: Exercise;
}
