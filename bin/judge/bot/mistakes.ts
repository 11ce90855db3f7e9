import type { Cell } from "../../../lib/index.ts";
import { valueOfMove } from "./explore.ts";
import type { Game, Position, Side } from "./game.ts";

/** A sentence, and whether a bot with that mistake could make a move. */
type Mistake = readonly [
  sentence: string,
  couldMake: (game: Game, position: Position, move: Cell) => boolean,
];

/** Enough to rule a mistake out, and quick to analyse again. */
const MOST_POSITIONS = 1000;

const MISTAKES: readonly Mistake[] = [
  [
    "takes the first free cell every time, as when all moves get the same score.",
    ({ cols }, { cells }, [row, col]) => row * cols + col === cells.indexOf("."),
  ],
  [
    "picks a worst move every time, as when a sign is wrong or it maximises for the other side.",
    (game, position, move) => {
      const values = game.values(position);
      return valueOfMove(values, move).outcome === values[values.length - 1].outcome;
    },
  ],
];

/** Names a mistake only if it fits all the moves that the bot made on that side, the right ones too. */
export function mistakeBehind(
  game: Game,
  played: ReadonlyMap<string, readonly Cell[]>,
  turn: Side,
): string | undefined {
  const own = [...played]
    .filter(([cells]) => "XO"[cells.replaceAll(".", "").length % 2] === turn)
    .slice(0, MOST_POSITIONS);
  const mistake = MISTAKES.find(([, couldMake]) =>
    own.every(([cells, moves]) => moves.every((move) => couldMake(game, { cells, turn }, move))),
  );
  return mistake && `As ${turn}, it ${mistake[0]}`;
}
