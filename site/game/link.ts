import { PuzzleError } from "../../lib/errors.ts";
import type { Cell } from "../../lib/index.ts";
import { LIMITS } from "../../lib/limits.ts";
import { DamagedLink, type Fields, readChoice, readNumber, readRows } from "../link.ts";
import type { State } from "../store.ts";
import { type Game, positionsOf, upTo } from "./game.ts";
import { BEST_LEVEL, begun, canBeReviewed, DEFAULTS, isAtEnd, type Play, type Settings } from "./play.ts";

/** Links of release 0.1 name their level. */
const NAMED_LEVELS = new Map(Object.entries({ none: 0, easy: 1, medium: 3, hard: 6, perfect: BEST_LEVEL }));

/** The game in the spelling of the API's query strings, except that moves may follow a board. */
export function gameFields({ rows, cols, k, rule, first, start, moves }: Game): Fields {
  return {
    rows,
    cols,
    k,
    overline: rule === "standard" ? false : undefined,
    first: first === "A" ? undefined : first,
    board: start?.join(","),
    moves: moves.map((move) => move.join("-")).join(","),
  };
}

export function playFields(play: Play): Fields {
  const changed = (Object.keys(DEFAULTS) as (keyof Settings)[]).filter(
    (name) => play[name] !== DEFAULTS[name],
  );
  return {
    ...gameFields(play.game),
    ...Object.fromEntries(changed.map((name) => [name, play[name]])),
    review: play.review || undefined,
    at: isAtEnd(play) ? undefined : play.shown,
  };
}

export function linkedPlay(fields: URLSearchParams): Pick<State, "game" | "notice"> {
  const written = readGame(fields);
  const game = upTo(written, legalLength(written));
  const { length } = game.moves;
  const play = {
    ...begun(readSettings(fields), game),
    shown: readNumber(fields.get("at") ?? length, "at", 0, length),
    review: readChoice(fields, "review", [false, true]) && canBeReviewed(game),
  };
  if (length === written.moves.length) return { game: play };
  const text = `The game ended with move ${length}, so the link’s later moves were left out.`;
  return { game: play, notice: { text, isCalm: true } };
}

function readSettings(fields: URLSearchParams): Settings {
  const level = fields.get("level") ?? "none";
  return {
    level: readNumber(NAMED_LEVELS.get(level) ?? level, "level", 0, BEST_LEVEL),
    side: readChoice(fields, "side", ["A", "B"]),
    hints: readChoice(fields, "hints", ["values", "continuation", "none"]),
    effort: readChoice(fields, "effort", ["normal", "quick", "deep"]),
    numbers: readChoice(fields, "numbers", [false, true]),
  };
}

function readGame(fields: URLSearchParams): Game {
  const count = (name: string, most: number): number => readNumber(fields.get(name) ?? 3, name, 1, most);
  const rows = count("rows", LIMITS.searchedBoardSide);
  const cols = count("cols", LIMITS.searchedBoardSide);
  const board = fields.get("board");
  const start = board === null ? undefined : readRows(board, /^[XO.]+$/, "its board");
  if (start && (start.length !== rows || start[0].length !== cols)) {
    throw new DamagedLink(`its board is not ${rows}×${cols}`);
  }
  return {
    rows,
    cols,
    k: count("k", Math.max(rows, cols)),
    rule: readChoice(fields, "overline", [true, false]) ? "freestyle" : "standard",
    first: readChoice(fields, "first", ["A", "B"]),
    start,
    moves: readMoves(fields.get("moves"), start ?? Array(rows).fill(".".repeat(cols))),
  };
}

function readMoves(text: string | null, start: readonly string[]): Cell[] {
  const board = start.map((row) => [...row]);
  return (text ? text.split(",") : []).map((move, index) => {
    const [row, col] = move.split("-").map(Number);
    if (!/^\d+-\d+$/.test(move) || board[row]?.[col] !== ".") {
      throw new DamagedLink(`move ${index + 1} is not an empty cell of the board`);
    }
    board[row][col] = "taken";
    return [row, col];
  });
}

/** How many of the moves come before the game's end. */
function legalLength(game: Game): number {
  try {
    return positionsOf(game).length - 1;
  } catch (error) {
    throw error instanceof PuzzleError ? new DamagedLink("no game leads to its board") : error;
  }
}
