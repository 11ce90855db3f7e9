import type { Effort } from "../../effort.ts";
import type { ShouldStop } from "../../puzzle.ts";
import type { MoveValue } from "../answers.ts";
import { type Board, emptyCells } from "../position.ts";

type Value = Omit<MoveValue, "move">;
export interface Analysis {
  readonly value: Value;
  readonly groups: { value: Value; cells: number[] }[];
  readonly continuation: number[];
}

export function analyse(board: Board, _effort: Effort, _shouldStop?: ShouldStop): Analysis {
  const value: Value = { outcome: "unknown", plies: null, exact: false };
  return { value, groups: [{ value, cells: emptyCells(board.cells) }], continuation: [] };
}
