import { engineOn } from "./client.ts";
import type { Engine } from "./engine.ts";

export { PuzzleError } from "../lib/index.ts";

/**
 * The build puts `page-thread.ts` here, as text. A file of its own would be lost by some bundlers and development
 * servers, refused from another origin, and fetched again after every abort.
 */
declare const THREAD_SCRIPT: string;

const NOT_STARTED = "it could not start. A Content-Security-Policy must allow it, with worker-src blob:";

let scriptUrl: string | undefined;

/** The `createEngine` that a bundler gets. */
export function createEngine(): Engine {
  return engineOn((onFailure) => {
    scriptUrl ??= URL.createObjectURL(new Blob([THREAD_SCRIPT], { type: "text/javascript" }));
    const worker = new Worker(scriptUrl, { name: "gridjudge" });
    worker.addEventListener("error", ({ message }) =>
      onFailure(new Error(`The engine's worker failed: ${message || NOT_STARTED}`)),
    );
    return { endpoint: worker, end: () => worker.terminate() };
  });
}
