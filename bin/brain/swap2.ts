/* The opening rule Swap2. One player places three stones, and the other chooses a colour or adds two more. */

import type { Thought } from "../../lib/game/engine/index.ts";
import type { RuleSet } from "../../lib/game/rules/index.ts";
import { seededRandom } from "../../lib/random.ts";
import { type BrainGame, Refusal } from "./game.ts";

type Ponder = (thought: Thought, deadline: number) => Promise<Thought>;

/** How many openings are judged at a glance, and how many of the most even ones are then searched. */
const GLANCED = 100;
const SEARCHED = 6;
/** An opening's stones lie in a square of this side. */
const SPAN = 7;

/** The reply to the stones of `SWAP2BOARD`. It leaves the board as the reply does, for a `TURN` to follow. */
export async function answerSwap2(
  game: BrainGame,
  lines: readonly string[],
  rule: RuleSet,
  deadline: number,
  ponder: Ponder,
): Promise<string> {
  if (![0, 3, 5].includes(lines.length))
    throw new Refusal(`Swap2 has 0, 3 or 5 stones, not ${lines.length}.`);
  if (lines.length === 0) {
    const opening = await evenOpening(game, rule, deadline, ponder);
    game.setOpening(opening, "Black");
    return opening.join(" ");
  }
  // To add two stones would hand over the choice, which is worth at least as much as an even game.
  game.setOpening(lines, "White");
  const { cell, score } = await ponder(game.think(rule), deadline);
  if (score >= 0) return game.addOwn(cell);
  game.setOpening(lines, "Black");
  return "SWAP";
}

/** Three stones after which neither colour seems better, since the opponent takes whichever is. */
async function evenOpening(
  game: BrainGame,
  rule: RuleSet,
  deadline: number,
  ponder: Ponder,
): Promise<string[]> {
  const thinkOf = (stones: string[]): Thought => {
    game.setOpening(stones, "White");
    return game.think(rule);
  };
  const openings = randomOpenings(game)
    .map((stones) => ({ stones, bias: Math.abs(thinkOf(stones).score) }))
    .sort((a, b) => a.bias - b.bias)
    .slice(0, SEARCHED);
  for (const [index, opening] of openings.entries()) {
    const share = (deadline - performance.now()) / (SEARCHED - index);
    opening.bias = Math.abs((await ponder(thinkOf(opening.stones), performance.now() + share)).score);
  }
  return openings.sort((a, b) => a.bias - b.bias)[0].stones;
}

/** They differ from game to game, so that no opponent can prepare for them. */
function randomOpenings({ rows, cols }: BrainGame): string[][] {
  const random = seededRandom([Date.now() % 2 ** 31]);
  const [width, height] = [Math.min(SPAN, cols), Math.min(SPAN, rows)];
  return Array.from({ length: GLANCED }, () => {
    const [left, top] = [random(cols + 1 - width), random(rows + 1 - height)];
    const stones = new Set<string>();
    while (stones.size < 3) stones.add(`${left + random(width)},${top + random(height)}`);
    return [...stones];
  });
}
