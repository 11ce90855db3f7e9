import type { Cell, MoveValue } from "../../../lib/index.ts";
import { valueOfMove } from "./explore.ts";
import type { Game, Side } from "./game.ts";

/** A move of the bot's, among all that it could have made, best first. */
interface Choice {
  readonly chosen: MoveValue;
  readonly values: readonly MoveValue[];
}

/** Enough to rule a mistake out, and quick to analyse again. */
const MOST_CHOICES = 1000;

/** Each is a sentence, and whether a bot with that mistake could make a choice. */
const MISTAKES: readonly (readonly [sentence: string, couldMake: (choice: Choice) => boolean])[] = [
  [
    "takes the first free cell every time, as when all moves get the same score.",
    ({ chosen, values }) => values.every(({ move }) => precedes(chosen.move, move)),
  ],
  [
    "picks a worst move every time, as when a sign is wrong or it maximises for the other side.",
    ({ chosen, values }) => chosen.outcome === values[values.length - 1].outcome,
  ],
];

const precedes = (one: Cell, other: Cell): boolean => (one[0] - other[0] || one[1] - other[1]) <= 0;

/** Names a mistake only if it fits all the moves that the bot made on that side, the right ones too. */
export function mistakeBehind(
  game: Game,
  played: ReadonlyMap<string, readonly Cell[]>,
  side: Side,
): string | undefined {
  const choices = [...played]
    .filter(([cells]) => (cells.replaceAll(".", "").length % 2 === 0) === (side === "X"))
    .slice(0, MOST_CHOICES)
    .flatMap(([cells, moves]) => {
      const values = game.values({ cells, turn: side });
      return moves.map((move) => ({ chosen: valueOfMove(values, move), values }));
    });
  const [sentence] = MISTAKES.find(([, couldMake]) => choices.every(couldMake)) ?? [];
  return sentence && `As ${side}, it ${sentence}`;
}
