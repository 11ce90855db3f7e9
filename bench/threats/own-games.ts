import { knowledgeFor } from "../../lib/game/engine/play/knowledge.ts";
import { Player } from "../../lib/game/engine/play/player.ts";
import { MOST_LIKELY, WON } from "../../lib/game/engine/play/score.ts";
import { WorkMeter } from "../../lib/game/engine/work.ts";
import { type Board, O, X } from "../../lib/game/position.ts";
import type { RuleSet } from "../../lib/game/rules/index.ts";
import { seededRandom } from "../../lib/random.ts";
import { balancedOpening, GOMOKU, playGame } from "../../train/self-play.ts";

const MOVE_WORK = 3e6;
/** The search that must see the win. */
const SIGHT_WORK = 200e6;
const SHORTEST = 13;
const LONGEST = 40;

/** A position that its mover seems to win, and the one after the move that seems to do it. Each has X to move. */
export interface Sighting {
  readonly won: Board;
  readonly lost: Board;
}

/** From each of the player's games against itself, the first position in which it sees a long win. */
export function* longWins(count: number, rule: RuleSet = GOMOKU.rule): Iterable<Sighting> {
  const knowledge = knowledgeFor({ ...GOMOKU, rule });
  const random = seededRandom([count]);
  for (let found = 0; found < count; ) {
    const { moves, notes } = playGame(
      rule,
      [knowledge, knowledge],
      balancedOpening(rule, knowledge, random),
      MOVE_WORK,
    );
    let earliest: Sighting | undefined;
    for (let ply = notes.find(({ score }) => score > MOST_LIKELY)?.ply ?? 0; ply > 1; ply -= 2) {
      const won = boardAfter(rule, moves.slice(0, ply));
      const { cell, score } = new Player(won, new WorkMeter(), SIGHT_WORK).best(SIGHT_WORK);
      const plies = WON - score - ply;
      if (plies > LONGEST) break;
      if (plies >= SHORTEST) earliest = { won, lost: boardAfter(rule, [...moves.slice(0, ply), cell]) };
    }
    if (earliest === undefined) continue;
    found++;
    yield earliest;
  }
}

function boardAfter(rule: RuleSet, moves: readonly number[]): Board {
  const cells = new Uint8Array(GOMOKU.cells.length);
  moves.forEach((cell, ply) => {
    cells[cell] = (moves.length - ply) % 2 === 0 ? X : O;
  });
  return { ...GOMOKU, rule: moves.length % 2 === 0 ? rule : rule.swapped, cells };
}
