import type { RefereeAnswer } from "../../lib/index.ts";
import { LIMITS } from "../../lib/limits.ts";
import { type Fault, Refusal } from "../api/refusal.ts";
import { send } from "../api/send.ts";
import { type Fields, queryOf } from "../link.ts";
import type { NamedRules } from "./game.ts";
import { type Game, GOMOKU, hasStones, isClassic, newGame } from "./game.ts";

type Reading = RefereeAnswer | Refusal;
type Read = (rules: Partial<NamedRules>) => Promise<Reading>;

/** What the page calls the fields of a request. */
const LABELS = { rows: "Rows", cols: "Columns", k: "In a row", first: "Who began", marks: "Marks" };

/** Has the referee read pasted text, with the `given` fields. Rules that it lacks are the `current` ones. */
export async function pastedGame(
  text: string,
  given: Fields,
  current: NamedRules,
  signal: AbortSignal,
): Promise<Game> {
  const read: Read = (rules) => {
    const query = queryOf({ ...rules, ...given });
    const call = { path: `v1/tic-tac-toe${query && `?${query}`}`, body: text, activity: "Reading the game" };
    return send<RefereeAnswer>({ ...call, expects: "board" }, signal).catch((error) =>
      error instanceof Refusal && error.fault ? error : Promise.reject(error),
    );
  };
  // A field would override a record's own rule, so the text is first read with none.
  const alone = await read({});
  const reading = await (faultOf(alone)?.field === "k"
    ? asBoard(read, current)
    : asMoves(read, current, alone));
  if (reading instanceof Refusal) throw new Refusal(refusalWords(reading, text), reading.fault);

  const { rows, cols, board, moves, first } = reading;
  if (Math.max(rows, cols) > LIMITS.searchedBoardSide) {
    const limit = `The playground takes up to ${LIMITS.searchedBoardSide} cells a side.`;
    throw new Refusal(`That board is ${rows}×${cols}. ${limit}`, { code: "too_large" });
  }
  return { ...newGame(reading), first, ...(moves ? { moves } : { start: board }) };
}

/** A board has a size, but no k. A large one that is pasted over a small game is gomoku. */
async function asBoard(read: Read, { rows, cols, k, rule }: NamedRules): Promise<Reading> {
  if (!hasStones({ ...GOMOKU, rows, cols })) {
    const gomoku = await read({ k: GOMOKU.k, rule });
    if (!(gomoku instanceof Refusal) && hasStones(gomoku)) return gomoku;
  }
  return read({ k, rule });
}

/** Bare moves have no size, and are read `alone` as a classic game. Any other reading stands. */
async function asMoves(read: Read, current: NamedRules, alone: Reading): Promise<Reading> {
  if (!(alone instanceof Refusal || (isClassic(alone) && alone.moves))) return alone;
  const { rows, cols, k, rule } = current;
  const here = isClassic(current) ? alone : furthest(alone, await read({ rows, cols, k, rule }));
  // Moves of which even the first is off the board, such as h8, were made on another.
  const isElsewhere = faultOf(here)?.code === "off_board" && faultOf(here)?.moveIndex === 0;
  return isElsewhere ? furthest(here, await read({ ...GOMOKU, rule })) : here;
}

function faultOf(reading: Reading): Fault | undefined {
  return reading instanceof Refusal ? reading.fault : undefined;
}

/** The second reading, unless both fail and it gets no further. */
function furthest(first: Reading, second: Reading): Reading {
  const reach = (reading: Reading): number => faultOf(reading)?.moveIndex ?? -1;
  return faultOf(first) && faultOf(second) && reach(second) <= reach(first) ? first : second;
}

/** The API speaks of players A and B, and of a request's fields. Only a text that names a field is told of it so. */
function refusalWords({ message, fault }: Refusal, text: string): string {
  const move = fault?.moveIndex === undefined ? undefined : `Move ${fault.moveIndex + 1}`;
  switch (fault?.code) {
    case "off_board":
      return `${move ?? "A stone"} is off the board. Choose the game’s size first, and load it again.`;
    case "cell_taken":
      return `${move ?? "A stone"} is on a cell that is already taken.`;
    case "move_after_end":
      return move
        ? `${move} comes after the game has ended. Remove it, or choose the game’s rules first.`
        : "Play went on after this board was won. Remove the later marks, or choose the game’s rules first.";
    case "two_winners":
      return "Both players have a winning line. Remove one, or choose the game’s rules first.";
    case "wrong_turn_order":
      return "Whoever began must have as many marks as the other player, or one more. Check “Who began”.";
  }
  return Object.entries(LABELS).reduce(
    (words, [name, label]) => (text.includes(name) ? words : words.replaceAll(`"${name}"`, `“${label}”`)),
    message.replace("A's mark and B's", "X’s mark and O’s"),
  );
}
