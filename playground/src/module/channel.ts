// The page's end of a worker: a queue of requests, each with a time limit.
import type { Reply, Request } from "./worker";

const SECONDS_ALLOWED = 15;

let compiled: Promise<WebAssembly.Module> | undefined;

/** From bytes, since not every static host gives .wasm its media type. */
async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch("tdgen.wasm");
  if (!response.ok) throw new Error(`tdgen.wasm could not be loaded (status ${response.status}).`);
  return WebAssembly.compile(await response.arrayBuffer());
}

export class Channel {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private stopping = new AbortController();

  /** Rejects with an Error that is worded for the reader. */
  ask(request: Request): Promise<Reply> {
    const { signal } = this.stopping;
    const reply = this.queue.then(() => this.send(request, signal));
    this.queue = reply.catch(() => undefined);
    return reply;
  }

  /** Ends the worker, and fails all that has been asked so far. The next request starts another. */
  stop(reason: string): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.stopping.abort(new Error(reason));
    this.stopping = new AbortController();
  }

  private async send(request: Request, signal: AbortSignal): Promise<Reply> {
    const module = await (compiled ??= compile());
    signal.throwIfAborted();
    const worker = (this.worker ??= new Worker("worker.js"));
    const timer = setTimeout(() => this.stop(`Stopped after ${SECONDS_ALLOWED} seconds.`), SECONDS_ALLOWED * 1000);
    try {
      return await new Promise<Reply>((resolve, reject) => {
        signal.onabort = () => reject(signal.reason as Error);
        worker.onerror = () => this.stop("The page could not start its worker.");
        worker.onmessage = ({ data }: MessageEvent<Reply>) => (data.failure ? this.stop(data.failure) : resolve(data));
        worker.postMessage({ module, request });
      });
    } finally {
      clearTimeout(timer);
    }
  }
}
