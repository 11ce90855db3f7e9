import type { Effort } from "../effort.ts";
import type { ShouldStop } from "../puzzle.ts";
import type { Board } from "./position.ts";
import type { Level } from "./request.ts";
import { analyse } from "./search/analyse.ts";

export function equallyGoodMoves(
  board: Board,
  _level: Level,
  effort: Effort,
  shouldStop?: ShouldStop,
): number[] {
  return analyse(board, effort, shouldStop).groups[0].cells;
}
