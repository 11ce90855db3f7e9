import type { ShouldStop } from "../../puzzle.ts";
import type { Board } from "../position.ts";
import { LineBoard, MOVER } from "./board/line-board.ts";
import { type Tactic, Tactics } from "./board/tactics.ts";
import { type Allowance, Inquiry, POINTS } from "./inquiry.ts";
import { appealOf } from "./play/appeal.ts";
import { freshGuide } from "./play/guide.ts";
import { type Chance, chancesAt } from "./play/levels.ts";
import { Player } from "./play/player.ts";
import { estimateOf } from "./play/score.ts";
import { Proof, type ProvenMoves, type Value } from "./proof/index.ts";
import { WorkMeter } from "./work.ts";

export const TOP_LEVEL = 10;
const FIRST_LEVEL_THAT_BLOCKS = 3;
const FIRST_LEVEL_THAT_FORKS = 5;
const FIRST_LEVEL_THAT_SEES_FOUR_PLIES = 6;

/**
 * What a move that was chosen without the top level's search gets for its value, once for the proof and once for the
 * player. The top level affords its forced block more, unless the clock is running.
 */
const APPRAISAL_WORK = { brief: 200_000, top: 4e6 };
/** What the player needs beside that, to look at each move at all. */
const WORK_PER_MOVE = 4000;

type Worth = readonly [outcome: Value["outcome"], estimate: number];

/** A move that a level may play, how often beside the others, and what it is worth. */
export type Choice = readonly [cell: number, weight: number, tactic: Tactic | null, ...Worth];

/** Only the top level spends the allowance. The board is as an `Inquiry` takes it. */
export function choicesAt(
  level: number,
  board: Board,
  allowance: Allowance,
  shouldStop?: ShouldStop,
): Choice[] {
  const meter = new WorkMeter(shouldStop);
  const tactics = new Tactics(new LineBoard(board, meter), meter);
  const named = (chances: Chance[], worthOf: (cell: number) => Worth): Choice[] =>
    chances.map(([cell, weight]) => [cell, weight, tactics.nameOf(cell, MOVER), ...worthOf(cell)]);

  const wins = tactics.winningCells(MOVER);
  if (wins.length > 0) return named(evenly(wins), () => ["win", POINTS.win]);
  // Against two threats every move loses as fast, but a player still blocks one.
  const threats = level >= FIRST_LEVEL_THAT_BLOCKS ? tactics.winningCells(MOVER ^ 1) : [];
  const blocks = evenly(threats.filter((cell) => tactics.canBlock(cell, MOVER)));
  if (blocks.length > 0) {
    const work = APPRAISAL_WORK[level === TOP_LEVEL && typeof allowance === "number" ? "top" : "brief"];
    // It is too short to need stopping, and a forced move should never fail for lack of time.
    return named(blocks, appraise(board, blocks, new WorkMeter(), work));
  }
  if (level === TOP_LEVEL) {
    const { cells, worth } = bestMoves(board, meter, allowance);
    return named(evenly(cells), () => worth);
  }
  const allowed = level < FIRST_LEVEL_THAT_FORKS ? undefined : bestWithinFourPlies(level, board, meter);
  const chances = chancesAt(level, board, meter, allowed);
  return named(chances, appraise(board, chances, meter, APPRAISAL_WORK.brief));
}

function evenly(cells: number[]): Chance[] {
  return cells.map((cell) => [cell, 1]);
}

/** A proof sees four plies before any search. Where they decide nothing, any move that survives them will do. */
function bestWithinFourPlies(level: number, board: Board, meter: WorkMeter): number[] | undefined {
  const proof = new Proof(board, meter, () => 0, freshGuide);
  if (level < FIRST_LEVEL_THAT_SEES_FOUR_PLIES && proof.value.outcome !== "win") return undefined;
  const groups = proof.groups();
  if (proof.value.plies !== null) return groups[0].cells;
  return groups.flatMap(({ value, cells }) => (value.plies === null ? cells : []));
}

/** The best proven moves, or else the player's choice and its mirror images. */
function bestMoves(board: Board, meter: WorkMeter, allowance: Allowance): { cells: number[]; worth: Worth } {
  const inquiry = new Inquiry(board, meter, allowance, "best moves");
  const [best] = inquiry.proof.groups();
  if (best.value.outcome !== "unknown") return { cells: best.cells, worth: worthOf(best, 0) };
  const { cell, score } = inquiry.bestOf(best.cells);
  return { cells: inquiry.proof.imagesOf(cell), worth: worthOf(best, score) };
}

/** A level's own scores are blurred, or no more than looks, so its moves are valued apart from its choice. */
function appraise(board: Board, chances: Chance[], meter: WorkMeter, work: number): (cell: number) => Worth {
  const proof = new Proof(board, meter, appealOf(board), freshGuide);
  proof.advance(work, "every move");
  const proven = new Map(proof.groups().flatMap((group) => group.cells.map((cell) => [cell, group])));
  const open = chances.flatMap(([cell]) => (proven.get(cell)?.value.outcome === "unknown" ? [cell] : []));
  const player = open.length > 0 ? new Player(board, meter, work) : undefined;
  const guesses = player?.compare(player.ordered(open), work + WORK_PER_MOVE * open.length) ?? [];
  const scores = new Map(guesses.map(({ cell, score }) => [cell, score]));
  return (cell) => worthOf(proven.get(cell) as ProvenMoves, scores.get(cell) ?? 0);
}

/** The player's `score` counts only where the outcome is unknown. */
function worthOf({ value: { outcome }, cannotLose }: ProvenMoves, score: number): Worth {
  if (outcome !== "unknown") return [outcome, POINTS[outcome]];
  return [outcome, Math.max(estimateOf(score), cannotLose ? POINTS.draw : 0)];
}
