// A text is read the same way whatever is on the page. The page's own rules are only ever offered.

import type { RefereeAnswer } from "../../lib/index.ts";
import { LIMITS } from "../../lib/limits.ts";
import { type Fault, Refusal } from "../api/refusal.ts";
import { send } from "../api/send.ts";
import { type Fields, queryOf } from "../link.ts";
import { change, type Notice, type Offer, type State, state } from "../store.ts";
import { type Game, GOMOKU, gameOnBoard, hasStones, other } from "./game.ts";
import { gameFields } from "./link.ts";
import { loaded } from "./play.ts";
import { movesCount, rulesName, turnName } from "./words.ts";

/** The fields that a text was read with, and what came of it. */
interface Reading {
  readonly fields: Fields;
  readonly result: Game | Refusal;
}

type Read = (fields: Fields) => Promise<Reading>;

/** The boards of gomoku, Go and Gomocup, and the largest. */
const USUAL_SIDES = [GOMOKU.rows, 19, 20, LIMITS.searchedBoardSide];

/** Has the referee read pasted text, and says how it was read and how else it could be. */
export async function pasted(text: string, marks: string, signal: AbortSignal): Promise<Partial<State>> {
  const read: Read = async (fields) => ({
    fields,
    result: await refereed(text, { ...fields, marks }, signal),
  });
  const { fields, result } = await likeliest(read);
  const others = await Promise.all(otherFields(fields, result).map(read));
  const games = distinct([result, ...others.map((each) => each.result)]);
  if (!(result instanceof Refusal)) return readAs(result, games);
  const offers = games.map((game) => offer(`Read as ${rulesName(game)}`, game, games));
  throw new Refusal(refusalWords(result, text), result.fault, { ...result.more, offers });
}

async function refereed(text: string, fields: Fields, signal: AbortSignal): Promise<Game | Refusal> {
  const query = queryOf(fields);
  const call = { path: `v1/tic-tac-toe${query && `?${query}`}`, body: text, activity: "Reading the game" };
  try {
    return gameOf(await send<RefereeAnswer>({ ...call, expects: "board" }, signal));
  } catch (error) {
    if (error instanceof Refusal && error.fault) return error;
    throw error;
  }
}

function gameOf(answer: RefereeAnswer): Game {
  const { rows, cols, board, moves, first } = answer;
  if (Math.max(rows, cols) > LIMITS.searchedBoardSide) {
    const limit = `The playground takes up to ${LIMITS.searchedBoardSide} cells a side.`;
    throw new Refusal(`That board is ${rows}×${cols}. ${limit}`, { code: "too_large" });
  }
  // The answer's board is the last one, and any moves were played on what is left without them.
  const played = new Set(moves?.map(String));
  const start = board.map((marks, row) =>
    marks.replace(/./g, (mark, col) => (played.has(`${row},${col}`) ? "." : mark)),
  );
  const opener = moves?.[0] && (board[moves[0][0]][moves[0][1]] === "X" ? "A" : "B");
  return {
    ...gameOnBoard({ ...answer, board: start, next: opener ?? answer.next ?? first }),
    moves: moves ?? [],
  };
}

/** Reads with no fields, since one would overrule a record, and then supplies only what a refusal asks for. */
async function likeliest(read: Read): Promise<Reading> {
  let reading = await read({});
  for (let mend = mendOf(reading); mend; mend = mendOf(reading)) {
    const mended = await read({ ...reading.fields, ...mend });
    // The text has a size of its own, so what was wrong with it before still is.
    if (mend.rows && faultOf(mended)?.field === "rows") break;
    reading = mended;
  }
  return reading;
}

function faultOf({ result }: Reading): Fault | undefined {
  return result instanceof Refusal ? result.fault : undefined;
}

function mendOf(reading: Reading): Fields | undefined {
  const [{ fields }, fault] = [reading, faultOf(reading)];
  if (fault?.code === "off_board") {
    const side = USUAL_SIDES.find((each) => each > Number(fields.rows ?? 0));
    return side ? { rows: side, cols: side, k: GOMOKU.k } : undefined;
  }
  // A board has a size but no k: five, or as many as fit.
  if (fault?.field === "k" && fields.k !== 1) return { k: Number(fields.k ?? GOMOKU.k + 1) - 1 };
  if (fault?.code !== "wrong_turn_order" || fault.field !== "board" || fields.next) return undefined;
  // Counts that fit neither player's start make a diagram.
  return fields.first ? { first: undefined, next: "A" } : { first: "B" };
}

/** With the rules that were on the page, as gomoku or renju, and with the other player to begin. */
function otherFields(fields: Fields, result: Game | Refusal): Fields[] {
  const { rows, cols, k, rule } = state.game.game;
  const game = result instanceof Refusal ? undefined : result;
  const hasOwnSize = game?.start !== undefined || (fields.k !== undefined && fields.rows === undefined);
  const candidates = [
    { first: fields.first, next: fields.next, k, rule, ...(!hasOwnSize && { rows, cols }) },
    !hasOwnSize && !fields.rows && { rows: GOMOKU.rows, cols: GOMOKU.cols, k: GOMOKU.k },
    game?.rule === "freestyle" && game.k === GOMOKU.k && hasStones(game) && { ...fields, rule: "renju" },
    game?.next ? { ...fields, next: other(game.next) } : game && !fields.first && { ...fields, first: "B" },
  ];
  return candidates.filter((candidate) => typeof candidate === "object");
}

function distinct(results: readonly (Game | Refusal)[]): Game[] {
  const games = results.filter((result): result is Game => !(result instanceof Refusal));
  const keys = games.map((game) => queryOf(gameFields(game)));
  return games.filter((_, index) => keys.indexOf(keys[index]) === index);
}

function readAs(game: Game, readings: readonly Game[]): Partial<State> {
  const { start, moves } = game;
  const what = [start && "a board", (moves.length > 0 || !start) && movesCount(moves.length)].filter(Boolean);
  const others = readings.filter((each) => each !== game);
  const difference = (another: Game): string =>
    [rulesName, turnName].flatMap((name) => (name(another) === name(game) ? [] : name(another))).join(", ");
  const notice: Notice = {
    text: `Read as ${what.join(" and ")} of ${rulesName(game)}, ${turnName(game)}.${others.length > 0 ? " Or:" : ""}`,
    offers: others.map((another) => offer(difference(another), another, readings)),
    isCalm: true,
  };
  return { game: loaded(state.game, game), notice };
}

function offer(label: string, game: Game, readings: readonly Game[]): Offer {
  return { label, take: () => change(readAs(game, readings), "new") };
}

/** What the page calls the fields of a request. */
const LABELS = { rows: "Rows", cols: "Columns", k: "In a row", marks: "Marks" };

/** The API speaks of players A and B, and of a request's fields. Only a text that names a field is told of it so. */
function refusalWords({ message, fault }: Refusal, text: string): string {
  const move = fault?.moveIndex === undefined ? undefined : `Move ${fault.moveIndex + 1}`;
  switch (fault?.code) {
    case "off_board":
      return `${move ?? "A stone"} is off the board.`;
    case "cell_taken":
      return `${move ?? "A stone"} is on a cell that is already taken.`;
    case "move_after_end":
      return move
        ? `${move} comes after the game has ended. Remove it, or choose the game’s rules first.`
        : "Play went on after this board was won. Remove the later marks, or choose the game’s rules first.";
    case "two_winners":
      return "Both players have a winning line. Remove one, or choose the game’s rules first.";
  }
  return Object.entries(LABELS).reduce(
    (words, [name, label]) => (text.includes(name) ? words : words.replaceAll(`"${name}"`, `“${label}”`)),
    message.replace("A's mark and B's", "X’s mark and O’s"),
  );
}
