import type { Suite } from "../measure.ts";
import { contestSize } from "./contest-size.ts";
import { fullSize } from "./full-size.ts";

export const suite: Suite = function* () {
  yield* contestSize();
  yield* fullSize();
};
