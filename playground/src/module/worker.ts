// The worker: it answers each request in turn, so that the page itself never waits for tdgen.
import { type Command, type Files, type Outcome, type Server, runCommand, startServer } from "./program";

export type Request = { command: Command } | { files: Files } | { message: string };

/** `messages` are the language server's. After a `failure` the worker is of no more use. */
export interface Reply {
  outcome?: Outcome;
  messages: string[];
  failure?: string;
}

/** More than this of one stream would make the page slow. */
const MOST_CHARACTERS = 8_000_000;

function cut(text: string): string {
  return text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}\n[The rest is too long to show.]\n` : text;
}

const messages: string[] = [];
let server: Server | undefined;

async function answer(module: WebAssembly.Module, request: Request): Promise<Reply> {
  if ("command" in request) {
    const outcome = await runCommand(module, request.command);
    return { outcome: { ...outcome, out: cut(outcome.out), err: cut(outcome.err) }, messages: [] };
  }
  server ??= await startServer(module, (message) => messages.push(message));
  if ("files" in request) server.setFiles(request.files);
  else server.receive(request.message);
  return { messages: messages.splice(0) };
}

self.onmessage = async ({ data }: MessageEvent<{ module: WebAssembly.Module; request: Request }>) => {
  try {
    self.postMessage(await answer(data.module, data.request));
  } catch (error) {
    const failure =
      error instanceof RangeError
        ? "This nests too deep, or needs too much memory, for a browser."
        : `tdgen stopped unexpectedly: ${String(error)}`;
    self.postMessage({ messages: [], failure } satisfies Reply);
  }
};
