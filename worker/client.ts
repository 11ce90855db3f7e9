import { type Endpoint, proxy, type Remote, wrap } from "comlink";
import PQueue from "p-queue";
import { PuzzleError } from "../lib/index.ts";
import type { CallOptions, Engine, Progress } from "./engine.ts";
import { copyToSend } from "./request.ts";
import type { CallName, Reply, serve } from "./serve.ts";

/** What differs between Node's threads and a page's. */
export interface Thread {
  readonly endpoint: Endpoint;
  /** Says whether the program must wait for it. */
  hold?(isBusy: boolean): void;
  end(): unknown;
}

type StartThread = (onFailure: (error: Error) => void) => Thread;
type Message = [name: CallName, request: unknown, timeMs: unknown];

export function engineOn(startThread: StartThread): Engine {
  const client = new Client(startThread);
  return {
    analyze: (request, options) => client.call("analyze", request, options),
    chooseMove: (request, options) => client.call("chooseMove", request, options),
    review: (request, options) => client.call("review", request, options),
    prove: (request, options) => client.call("prove", request, options),
    close: () => client.close(),
  };
}

/**
 * A search reads no messages, and only a page with special headers can share memory with it. So a running call is
 * stopped by ending its thread, and the next call starts another.
 */
class Client {
  private readonly startThread: StartThread;
  private readonly queue = new PQueue({ concurrency: 1 });
  /** Each call has a controller of its own, and whatever cuts it short aborts that. */
  private readonly unsettled = new Set<AbortController>();
  private running?: AbortController;
  private current?: { readonly thread: Thread; readonly serve: Remote<typeof serve> };
  private lastEnding: unknown;
  private closed?: Error;

  constructor(startThread: StartThread) {
    this.startThread = startThread;
  }

  async call<Answer>(name: CallName, request: unknown, options?: CallOptions<never>): Promise<Answer> {
    const { signal, timeMs, onProgress } = options ?? {};
    signal?.throwIfAborted();
    if (this.closed) throw this.closed;
    const message = copyToSend<Message>(name, request, timeMs);
    const call = new AbortController();
    const abort = (): void => call.abort(signal?.reason);
    signal?.addEventListener("abort", abort);
    this.unsettled.add(call);
    try {
      const reply = await this.queue.add(() => this.run(call, message, onProgress), { signal: call.signal });
      if ("answer" in reply) return reply.answer as Answer;
      throw new PuzzleError(reply.code, reply.message, reply.place);
    } finally {
      this.unsettled.delete(call);
      signal?.removeEventListener("abort", abort);
    }
  }

  async close(): Promise<void> {
    this.closed ??= new DOMException("The engine is closed.", "AbortError");
    for (const call of this.unsettled) call.abort(this.closed);
    this.endThread();
    await this.lastEnding;
  }

  private async run(
    call: AbortController,
    message: Message,
    onProgress?: (progress: never) => void,
  ): Promise<Reply> {
    this.current ??= this.connect();
    const { thread, serve } = this.current;
    const tell = (progress: Progress): void => {
      try {
        if (this.running === call) onProgress?.(progress as never);
      } catch (error) {
        call.abort(error);
      }
    };
    this.running = call;
    call.signal.addEventListener("abort", () => this.running === call && this.endThread());
    thread.hold?.(true);
    try {
      const reply = await serve(...message, onProgress && proxy(tell));
      if ("answer" in reply) tell(reply.progress);
      return reply;
    } finally {
      if (this.running === call) {
        this.running = undefined;
        thread.hold?.(false);
      }
    }
  }

  private connect(): NonNullable<Client["current"]> {
    const thread = this.startThread((error) => {
      if (this.current?.thread !== thread) return;
      this.running?.abort(error);
      this.endThread();
    });
    return { thread, serve: wrap(thread.endpoint) };
  }

  private endThread(): void {
    if (this.current) this.lastEnding = this.current.thread.end();
    this.current = this.running = undefined;
  }
}
