import type { ShouldStop } from "../../puzzle.ts";
import type { Board } from "../position.ts";
import { Inquiry } from "./inquiry.ts";
import type { Body, Value } from "./proof/index.ts";
import { EFFORT_WORK, WorkMeter } from "./work.ts";

/** A shorter win is easier to read, so a little work goes to finding one. */
const SHORTENING_WORK = EFFORT_WORK.quick / 2;

export interface Proven {
  readonly value: Value;
  /** `null` if the outcome is unknown, or its proof did not fit. */
  readonly body: Body | null;
}

/**
 * Proves the outcome on `work`, as an analysis does, and writes the proof out in at most `room` characters. The
 * two together take at most twice the work. The board is as an `Inquiry` takes it.
 */
export function proveBoard(board: Board, work: number, room: number, shouldStop?: ShouldStop): Proven {
  const meter = new WorkMeter(shouldStop);
  const { proof } = new Inquiry(board, meter, work, "outcome");
  // Under renju a shorter win may be by threes, and so too long to write.
  if (proof.value.plies !== null && !board.rule.black) proof.advance(SHORTENING_WORK, "distance");
  const body = proof.write(2 * work - meter.spent, room);
  return { value: proof.value, body };
}
