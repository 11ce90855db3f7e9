import { join } from "node:path";
import { Worker } from "node:worker_threads";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { engineOn } from "./client.ts";
import type { Engine } from "./engine.ts";

export { PuzzleError } from "../lib/index.ts";
export type { CallOptions, Engine, MoveProgress, Progress } from "./engine.ts";

/** Makes an engine, whose thread starts with its first call. While it is idle, it does not keep Node running. */
export function createEngine(): Engine {
  return engineOn((onFailure) => {
    // The program's own flags are not for this thread, and some, such as `--input-type`, would stop it.
    const worker = new Worker(join(__dirname, "node-thread.js"), { execArgv: [] }).on("error", onFailure);
    return {
      // @ts-expect-error: comlink declares a default export, but the module is the function itself.
      endpoint: nodeEndpoint(worker),
      hold: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      end: () => worker.terminate(),
    };
  });
}
