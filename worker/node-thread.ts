import { parentPort } from "node:worker_threads";
import { type Endpoint, expose } from "comlink";
import { serve } from "./serve.ts";

expose(serve, parentPort as unknown as Endpoint);
