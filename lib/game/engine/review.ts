import type { ShouldStop } from "../../puzzle.ts";
import { boardWith } from "../position.ts";
import { LineBoard } from "./board/line-board.ts";
import { type Tactic, Tactics } from "./board/tactics.ts";
import { Critic, type Opinion, provenOpinion } from "./opinion.ts";
import { appealOf } from "./play/appeal.ts";
import { freshGuide } from "./play/guide.ts";
import { type Game, PlayedGame, type Value } from "./proof/index.ts";
import { WorkMeter } from "./work.ts";

export { JUDGEMENTS } from "./opinion.ts";
export type { Game };

export interface MoveReview extends Value, Opinion {
  readonly tactic: Tactic | null;
}

/** The share of the work that the player gets, unless the proofs leave it nothing to guess. */
const PLAYERS_SHARE = 0.35;

/** Values and judges every move of a game, on `work` for them all. */
export function reviewGame(game: Game, work: number, shouldStop?: ShouldStop): MoveReview[] {
  if (game.cells.length === 0) return [];
  const meter = new WorkMeter(shouldStop);
  const tactics = tacticsOf(game, meter);
  const proof = new PlayedGame(game, meter, appealOf, freshGuide);
  proof.prove(work * (1 - PLAYERS_SHARE) - meter.spent);
  const turns = proof.turns.slice(0, game.cells.length);
  const opinions = turns.map(provenOpinion);
  const open = opinions.flatMap((opinion, ply) => (opinion ? [] : [ply]));
  if (open.length > 0) {
    const critic = new Critic(boardWith(game.rules), game.cells, meter, (work * PLAYERS_SHARE) / open.length);
    // Backwards, so that the player remembers what each move led to.
    for (const ply of open.reverse()) opinions[ply] = critic.opinionOf(turns[ply], ply);
  }
  return turns.map(({ playedValue }, ply) => {
    const { estimate, judgement, better } = opinions[ply] as Opinion;
    return { ...playedValue, estimate, tactic: tactics[ply], judgement, better };
  });
}

function tacticsOf(game: Game, meter: WorkMeter): (Tactic | null)[] {
  const board = new LineBoard(boardWith(game.rules), meter);
  const tactics = new Tactics(board, meter);
  return game.cells.map((cell, ply) => {
    const tactic = tactics.nameOf(cell, ply & 1);
    board.play(cell, ply & 1);
    return tactic;
  });
}
