import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type Finding, formatTime, median } from "../measure.ts";
import { opening } from "./requests.ts";
import { post, type Rig, timeAnswer } from "./rig.ts";

/** The worst outage: a table that takes each call and never answers. */
export async function outage({ newInstance }: Rig): Promise<Finding> {
  const silent = createServer(() => {});
  await once(silent.listen(0, "127.0.0.1"), "listening");
  const healthy = process.env.AWS_ENDPOINT_URL_DYNAMODB;
  process.env.AWS_ENDPOINT_URL_DYNAMODB = `http://127.0.0.1:${(silent.address() as AddressInfo).port}`;
  const instance = newInstance();
  const times: number[] = [];
  for (let seed = 0; seed <= 200; seed++) {
    times.push(await timeAnswer(instance, post("/v1/tic-tac-toe", opening(seed, 9, 5, 6)), "unavailable"));
  }
  process.env.AWS_ENDPOINT_URL_DYNAMODB = healthy;
  silent.close().closeAllConnections();
  const [first, ...later] = times;
  return {
    work: "Misses while the table hangs",
    measured: `${formatTime(first)} for the first, then ${formatTime(median(later))} each`,
    target: "the first under 1 s",
    met: first < 1000,
  };
}
