/** From a request's game and its settings to the legal position that they describe. */

import type * as z from "zod/mini";
import type { Cell } from "../cell.ts";
import { PuzzleError } from "../errors.ts";
import { readGame } from "./input/form.ts";
import { readMarks } from "./input/marks.ts";
import { DEFAULT_SIZE, type Given, type Size, unreadable, type WrittenGame } from "./input/written.ts";
import { positionAfterMoves, positionOfBoard } from "./legality.ts";
import { boardWith, type Mark, O, type Position, playerOf, X } from "./position.ts";
import type { gameRequest } from "./request.ts";
import { RULE_SETS, type RuleSet, recoloured } from "./rules/index.ts";

/** A game as it came: in the fields that name its kind, or bare, so that its look decides. */
export interface Source {
  readonly bare?: unknown;
  readonly board?: unknown;
  readonly moves?: unknown;
}

/** The other fields. `rule` is absent unless the request gave it or `overline`. */
export type Settings = Omit<z.output<typeof gameRequest>, "board" | "moves" | "overline">;

export function setUp(source: Source, settings: Settings, sideLimit: number): Position {
  const { at, next, skipI } = settings;
  const [game, play] = partsOf(source, givenBy(settings, sideLimit));
  const { rows, cols } = game.size;
  const named = RULE_SETS[settings.rule ?? play?.rule ?? game.rule ?? "freestyle"];
  const k = lineLength(settings.k ?? play?.k ?? game.k, named, game.size);
  // A record's colours show who began only where the counts are those of a game.
  const first = (next ? undefined : game.first) ?? markOf(settings.first);
  if (!next && game.first === O && !named.assumes.sidesAreAlike) {
    const message = `In ${named.name} Black begins, but in this record White does. For a diagram, give "next".`;
    throw new PuzzleError("wrong_turn_order", message, { field: "moves" });
  }
  const rules = { rows, cols, k, rule: recoloured(named, first) };

  if (next && !game.cells)
    throw unreadable("next", '"next" goes with a "board". For moves, say who began with "first".');
  if (at && !play && !game.lettered) throw unreadable("at", '"at" counts moves, but a board has none.');
  const start = game.cells && positionOfBoard(boardWith(rules, game.cells), first, next && markOf(next));
  if (start && play?.first && play.first !== start.turn && !start.over) {
    const message = `The moves start with ${playerOf(play.first)}, but ${playerOf(start.turn)} is to move on the board. Give "next".`;
    throw new PuzzleError("wrong_turn_order", message, { field: "moves", moveIndex: 0 });
  }
  const position = play?.moves
    ? positionAfterMoves(
        rules,
        first,
        at === undefined ? play.moves : upTo(at, play.moves),
        play.wording,
        start,
      )
    : (start as Position);
  return (play ?? game).lettered ? { ...position, lettered: true, skipI } : position;
}

/** The game that has the size, and the one that has the moves, if any. Unless moves follow a board, they are one. */
function partsOf({ bare, board, moves }: Source, given: Given): [game: WrittenGame, play?: WrittenGame] {
  if (board === undefined || moves === undefined) {
    const kind = bare === undefined ? (board === undefined ? "moves" : "board") : undefined;
    const game = readGame(bare ?? board ?? moves ?? [], kind, given);
    return game.moves ? [game, game] : [game];
  }
  const game = readGame(board, "board", { ...given, at: undefined });
  if (game.moves)
    throw unreadable("board", '"board" holds moves, so it cannot go with "moves". Give one list.');
  const play = readGame(moves, "moves", { ...given, size: game.size });
  if (play.cells)
    throw unreadable("moves", '"moves" sets up stones, so it cannot go with "board". Give one.');
  return [game, play];
}

function givenBy({ rows, cols, k, rule, marks, at, skipI }: Settings, sideLimit: number): Given {
  if ((rows === undefined) !== (cols === undefined)) {
    const missing = rows === undefined ? "rows" : "cols";
    throw unreadable(missing, `"${missing}" is missing. Give both "rows" and "cols", or neither.`);
  }
  const { k: ownK, side } = RULE_SETS[rule ?? "freestyle"];
  const size = rows === undefined || cols === undefined ? undefined : { rows, cols };
  const usualSize = side === undefined ? DEFAULT_SIZE : { rows: side, cols: side };
  return { size, usualSize, k: k ?? ownK, rule, marks: readMarks(marks), at, skipI, sideLimit };
}

function lineLength(given: number | undefined, rule: RuleSet, size: Size): number {
  const { rows, cols } = size;
  const k = given ?? rule.k ?? (rows === 3 && cols === 3 ? 3 : undefined);
  if (k === undefined)
    throw unreadable("k", `A ${rows}×${cols} board needs "k": how many marks in a line win.`);
  if (k !== (rule.k ?? k))
    throw unreadable("k", `"k" is ${k}, but ${rule.name} is played with ${rule.k}. Leave "k" out.`);
  const longest = Math.max(rows, cols);
  if (k <= longest) return k;
  const mend = size === DEFAULT_SIZE ? ' For a larger board give "rows" and "cols".' : "";
  throw unreadable(
    "k",
    `"k" is ${k}, but a line on a ${rows}×${cols} board is at most ${longest} long.${mend}`,
  );
}

/** The later moves are not even read. */
function* upTo(count: number, moves: Iterable<Cell>): Generator<Cell> {
  let left = count;
  if (left === 0) return;
  for (const move of moves) {
    yield move;
    if (--left === 0) return;
  }
}

function markOf(player: "A" | "B"): Mark {
  return player === "A" ? X : O;
}
