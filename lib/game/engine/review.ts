import type { Effort } from "../../effort.ts";
import type { ShouldStop } from "../../puzzle.ts";
import { PlayersAdviser } from "./adviser.ts";
import { LineBoard } from "./board/line-board.ts";
import { NONE, type Tactic, Tactics } from "./board/tactics.ts";
import { Critic } from "./critic.ts";
import { estimateFrom, type Judgement, type Opinions, type Rival } from "./opinion.ts";
import { type Game, isOpenGame, PlayedGame, type Turn, type Value } from "./proof/index.ts";
import { WorkMeter } from "./work.ts";

export { JUDGEMENTS } from "./opinion.ts";
export type { Game };

/**
 * A little under twice what an analysis may spend, which leaves room to read the lines. At `deep` it is no more than
 * an analysis's, since twice that would outlast the time that API Gateway waits.
 */
export const REVIEW_WORK: Readonly<Record<Effort, number>> = { quick: 66e6, normal: 1060e6, deep: 4400e6 };

/** The share of the work that goes to proving the moves that were played. A game like gomoku rarely repays more. */
const PROOFS_SHARE = { open: 0.3, other: 0.65 };
/** Of what the proofs leave, the share that goes to the survey. The rest is for the hearings. */
const SURVEY_SHARE = 0.25;

export interface Appraisal extends Value {
  readonly estimate: number;
}

export interface MoveReview extends Appraisal {
  readonly tactic: Tactic | null;
  readonly judgement: Judgement;
  /** Only where the move is not fine. */
  readonly advice?: Advice;
}

export interface Advice {
  readonly better: number;
  readonly betterValue: Appraisal;
  readonly betterLine: readonly number[];
  /** The play that punishes a move which loses. */
  readonly line: readonly number[];
  /** The opponent's best reply to the move played, by proof or by guess. */
  readonly reply?: number;
}

export interface GameReview {
  readonly moves: MoveReview[];
  readonly turningMove: number | null;
}

/** Values and judges every move of a game, on `work` for them all. */
export function reviewGame(game: Game, work: number, shouldStop?: ShouldStop): GameReview {
  if (game.cells.length === 0) return { moves: [], turningMove: null };
  const meter = new WorkMeter(shouldStop);
  const tactics = tacticsOf(game, meter);
  const proof = new PlayedGame(game, meter, (board) => new PlayersAdviser(board, meter, work / 16));
  proof.prove(work * PROOFS_SHARE[isOpenGame(game.start) ? "open" : "other"] - meter.spent);
  const critic = new Critic(game, proof, meter);
  critic.survey((work - meter.spent) * SURVEY_SHARE);
  critic.hearSuspects(work);

  const opinions = critic.opinions();
  const { turningMove } = opinions;
  const moves = tactics.map((tactic, ply): MoveReview => {
    const judgement = opinions.judgementOf(ply, ply === turningMove);
    const estimate = estimateFrom(opinions.chances[ply]);
    const entry = { ...proof.turns[ply].playedValue, estimate, tactic, judgement };
    return judgement === "fine" ? entry : { ...entry, advice: adviceAt(proof.turns, opinions, ply) };
  });
  return { moves, turningMove };
}

function adviceAt(turns: readonly Turn[], { rivals, chances }: Opinions, ply: number): Advice {
  const { best, playedValue, playedLine } = turns[ply];
  const { cell, value, chance } = rivals[ply] as Rival;
  const line = playedValue.outcome === "loss" ? playedLine.slice(1) : [];
  const next = rivals[ply + 1];
  const reply = line[0] ?? (next && next.chance > chances[ply + 1] ? next.cell : turns[ply + 1]?.cell);
  return {
    better: cell as number,
    betterValue: { ...value, estimate: estimateFrom(chance) },
    betterLine: (value.outcome === "win" && best?.line) || [],
    line,
    ...(reply !== undefined && reply !== NONE && { reply }),
  };
}

function tacticsOf(game: Game, meter: WorkMeter): (Tactic | null)[] {
  const board = new LineBoard(game.start, meter);
  const tactics = new Tactics(board, meter);
  return game.cells.map((cell, ply) => {
    const tactic = tactics.nameOf(cell, ply & 1);
    board.play(cell, ply & 1);
    return tactic;
  });
}
