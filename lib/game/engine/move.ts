import type { ShouldStop } from "../../puzzle.ts";
import type { Board } from "../position.ts";
import { LineBoard, MOVER } from "./board/line-board.ts";
import { type Tactic, Tactics } from "./board/tactics.ts";
import { type Allowance, Inquiry } from "./inquiry.ts";
import { freshGuide } from "./play/guide.ts";
import { type Chance, chancesAt } from "./play/levels.ts";
import { Proof } from "./proof/index.ts";
import { WorkMeter } from "./work.ts";

export const TOP_LEVEL = 10;
const FIRST_LEVEL_THAT_BLOCKS = 3;
const FIRST_LEVEL_THAT_SEES_FOUR_PLIES = 6;

/** A move that a level may play, and how often beside the others. */
export type Choice = readonly [cell: number, weight: number, tactic: Tactic | null];

/** Only the top level spends the allowance. The board is as an `Inquiry` takes it. */
export function choicesAt(
  level: number,
  board: Board,
  allowance: Allowance,
  shouldStop?: ShouldStop,
): Choice[] {
  const meter = new WorkMeter(shouldStop);
  const tactics = new Tactics(new LineBoard(board, meter), meter);
  const chances = (): Chance[] => {
    const wins = tactics.winningCells(MOVER);
    if (wins.length > 0) return evenly(wins);
    // Against two threats every move loses as fast, but a player still blocks one.
    const blocks =
      level >= FIRST_LEVEL_THAT_BLOCKS
        ? tactics.winningCells(MOVER ^ 1).filter((cell) => tactics.canBlock(cell, MOVER))
        : [];
    if (blocks.length > 0) return evenly(blocks);
    if (level === TOP_LEVEL) return evenly(bestMoves(board, meter, allowance));
    if (level < FIRST_LEVEL_THAT_SEES_FOUR_PLIES) return chancesAt(level, board, meter);
    return chancesAt(level, board, meter, bestWithinFourPlies(board, meter));
  };
  return chances().map(([cell, weight]) => [cell, weight, tactics.nameOf(cell, MOVER)]);
}

function evenly(cells: number[]): Chance[] {
  return cells.map((cell) => [cell, 1]);
}

/** A proof sees four plies before any search. Where they decide nothing, any move that survives them will do. */
function bestWithinFourPlies(board: Board, meter: WorkMeter): number[] {
  const proof = new Proof(board, meter, () => 0, freshGuide);
  const groups = proof.groups();
  if (proof.value.plies !== null) return groups[0].cells;
  return groups.flatMap(({ value, cells }) => (value.plies === null ? cells : []));
}

/** The best proven moves, or else the player's choice and its mirror images. */
function bestMoves(board: Board, meter: WorkMeter, allowance: Allowance): number[] {
  const inquiry = new Inquiry(board, meter, allowance, "best moves");
  const [{ value, cells }] = inquiry.proof.groups();
  return value.outcome === "unknown" ? inquiry.proof.imagesOf(inquiry.bestOf(cells).cell) : cells;
}
