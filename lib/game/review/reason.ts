import type { Advice, MoveReview } from "../engine/index.ts";
import { effectsOf, type Formation, formationsOf } from "../makes.ts";
import { cellName } from "../notation.ts";
import { type Board, cellAt, type Mark, opponent, type Position, playerOf } from "../position.ts";
import { foulOf } from "../rules/fouls.ts";

/** A move that is not fine, and the board on which it was played. All cells are the caller's. */
export interface Fault {
  readonly board: Board;
  readonly mark: Mark;
  readonly cell: number;
  readonly review: MoveReview;
  readonly advice: Advice;
}

/** A game in letters is between Black, who began, and White. */
export function playerName({ lettered, first }: Position, mark: Mark): string {
  if (!lettered) return playerOf(mark);
  return mark === first ? "Black" : "White";
}

/**
 * One sentence on what is wrong with a move, and what the better one does. Every part of it is read off the board
 * or from a proof, but for "looks", which is a guess.
 */
export function reasonFor(fault: Fault, game: Position): string {
  const { board, mark, review, advice } = fault;
  const { better, betterValue, reply } = advice;
  const name = (named: number): string => cellName(game, cellAt(named, board.cols));
  const rival = playerName(game, opponent(mark));
  const { makes, stops } = effectsOf(board, better, mark);

  if (betterValue.outcome === "win") {
    const sooner = review.outcome === "win" ? " sooner" : "";
    const how = makes.length > 0 ? `, starting with ${listed(makes, board.k)}` : "";
    const wins = betterValue.plies === 1 ? "wins at once" : `forces a win${sooner}${how}`;
    if (review.outcome === "win") return `It wins, but ${name(better)} ${wins}.`;
    return `${harmOf(fault, rival, name) ?? "It passes up a proven win"}; ${name(better)} ${wins}.`;
  }

  const harm = harmOf(fault, rival, name);
  const verdict = betterValue.outcome === "draw" ? "holds the draw" : "looks better";
  if (reply !== undefined && blocks(fault, reply)) {
    const allowed =
      harm ?? `It lets ${rival} make ${listed(punishment(fault, reply), board.k)} at ${name(reply)}`;
    return `${allowed}; ${name(better)} blocks that, and ${verdict}.`;
  }
  const deeds = [
    ...(makes.length > 0 ? [`makes ${listed(makes, board.k)}`] : []),
    ...(stops.length > 0 ? [`keeps ${rival} from making ${listed(stops, board.k)}`] : []),
  ];
  const remedy = `${name(better)} ${deeds.length > 0 ? `${deeds.join(", ")}, and ` : ""}${verdict}`;
  if (harm) return `${harm}; ${remedy}.`;
  const [played, instead] = [review, betterValue].map(({ estimate }) => `${Math.round(100 * estimate)}%`);
  return `It is rated at only ${played}; ${remedy}, at ${instead}.`;
}

/** What is proven against the move itself. */
function harmOf(fault: Fault, rival: string, name: (cell: number) => string): string | undefined {
  const { board, mark, cell, review, advice } = fault;
  const foul = foulOf(board, cell, mark);
  if (foul) return `It is forbidden as ${withArticle(foul.replace("_", " "))}, and loses at once`;
  if (review.outcome === "draw") return "It only draws";
  if (review.outcome !== "loss") return review.judgement === "blunder" ? "It lets the win go" : undefined;
  const [reply] = advice.line;
  if (reply === undefined) return `It lets ${rival} force a win`;
  const made = punishment(fault, reply);
  if (made[0] === "line") return `It lets ${rival} win at ${name(reply)}`;
  const start = made.length > 0 ? `with ${listed(made, board.k)} ` : "";
  return `It lets ${rival} force a win, starting ${start}at ${name(reply)}`;
}

/** What the opponent makes on `reply`, once the move has been played, or else `instead` has. */
function punishment({ board, mark, cell }: Fault, reply: number, instead = cell): Formation[] {
  if (reply === instead) return [];
  return formationsOf({ ...board, cells: board.cells.with(instead, mark) }, reply, opponent(mark));
}

/** Whether the reply would make less after the better move. */
function blocks(fault: Fault, reply: number): boolean {
  const made = punishment(fault, reply);
  const left = punishment(fault, reply, fault.advice.better);
  return made.length > 0 && (left.length < made.length || left[0] !== made[0]);
}

const COUNTS = ["two", "three", "four"];

/** Fours and threes are so called only where five wins. Elsewhere they are named by what they do. */
const NAMES: Readonly<Record<Formation, readonly [ofFive: string, ofAny: string]>> = {
  line: ["five", "winning line"],
  open_four: ["open four", "double threat"],
  four: ["four", "threat"],
  open_three: ["open three", "open row"],
};

/** As in "a four and two open threes". */
function listed(formations: readonly Formation[], k: number): string {
  const parts = [...new Set(formations)].map((formation) => {
    const noun = NAMES[formation][k === 5 ? 0 : 1];
    const count = formations.filter((other) => other === formation).length;
    return count === 1 ? withArticle(noun) : `${COUNTS[count - 2]} ${noun}s`;
  });
  return parts.length > 1 ? `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}` : parts[0];
}

function withArticle(noun: string): string {
  return `${noun.startsWith("o") ? "an" : "a"} ${noun}`;
}
