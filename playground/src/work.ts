// A reader's work, and the two forms in which it is stored: as JSON, and as a link.
// docs/playground.md describes both. A later release must still read version 1.
import type { Start } from "./catalog";
import type { Files } from "./module/program";

export interface Work {
  version: 1;
  /** The id of what it began as. */
  start: string;
  main: string;
  files: Files;
  program: string;
  bytes: string;
}

const MOST_FILES = 100;
const MOST_LINK_BYTES = 4 << 20;
const LINK_PREFIX = "#v1.";
const TOO_NEW = "a later version of this page made it";

export function freshWork(start: Start): Work {
  return { version: 1, start: start.id, main: start.main, files: { ...start.files }, program: start.program, bytes: "" };
}

export function isFileName(name: string): boolean {
  return /^\w[\w.-]{0,60}\.td$/.test(name);
}

export function hasRoomForFile(work: Work): boolean {
  return Object.keys(work.files).length < MOST_FILES;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function areFiles(value: unknown): value is Files {
  const entries = isObject(value) ? Object.entries(value) : [];
  const isFile = ([name, text]: [string, unknown]): boolean => isFileName(name) && typeof text === "string";
  return entries.length > 0 && entries.length <= MOST_FILES && entries.every(isFile);
}

/** Its message is a clause that says why something cannot be read. */
class Unreadable extends Error {}

export function whyUnreadable(error: unknown): string {
  return error instanceof Unreadable ? error.message : "it is damaged or cut short";
}

/** Throws unless the text is whole. */
export function parseWork(json: string): Work {
  const { version, start, main, files, program, bytes } = JSON.parse(json) as Record<string, unknown>;
  if (typeof version === "number" && version > 1) throw new Unreadable(TOO_NEW);
  const hasTexts = typeof start === "string" && typeof program === "string" && typeof bytes === "string";
  if (version !== 1 || !hasTexts || !areFiles(files) || typeof main !== "string" || !Object.hasOwn(files, main)) {
    throw new TypeError("not a work");
  }
  return { version, start, main, files, program, bytes };
}

async function transform(input: BlobPart, filter: GenericTransformStream): Promise<Uint8Array> {
  const reader = new Blob([input]).stream().pipeThrough<Uint8Array<ArrayBuffer>>(filter).getReader();
  const parts = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MOST_LINK_BYTES) throw new Unreadable("it holds more than 4 MiB");
    parts.push(next.value);
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** The end of a URL, from its `#`; undefined if the work is too large. */
export async function linkOf(work: Work): Promise<string | undefined> {
  const json = new TextEncoder().encode(JSON.stringify(work));
  if (json.length > MOST_LINK_BYTES) return undefined;
  const packed = await transform(json, new CompressionStream("deflate"));
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  return LINK_PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws unless the link is whole. */
export async function workOfLink(fragment: string): Promise<Work> {
  if (!fragment.startsWith(LINK_PREFIX)) throw /^#v\d+\./.test(fragment) ? new Unreadable(TOO_NEW) : new TypeError("not a link");
  const base64 = fragment.slice(LINK_PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
  const packed = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return parseWork(new TextDecoder().decode(await transform(packed, new DecompressionStream("deflate"))));
}
