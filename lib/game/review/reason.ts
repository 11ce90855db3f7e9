import type { Advice, MoveReview } from "../engine/index.ts";
import { effectsOf, type Formation, formationsOf } from "../makes.ts";
import { cellName } from "../notation.ts";
import { type Board, cellAt, type Mark, opponent, type Position, playerOf } from "../position.ts";
import { byFoul, foulOf } from "../rules/fouls.ts";

/** A move that is not fine, and the board on which it was played. All cells are the caller's. */
export interface Fault {
  readonly board: Board;
  readonly mark: Mark;
  readonly cell: number;
  readonly review: MoveReview;
  readonly advice: Advice;
}

/** A game like gomoku, in letters, is between Black, who began, and White. */
export function playerName({ lettered, first, k }: Position, mark: Mark): string {
  if (!lettered || k < 5) return playerOf(mark);
  return mark === first ? "Black" : "White";
}

/**
 * One sentence on what is wrong with a move, and what the better one does. Every part of it is read off the board
 * or from a proof, but for "looks", which is a guess.
 */
export function reasonFor(fault: Fault, game: Position): string {
  const { board, mark, review, advice } = fault;
  const { betterValue, reply } = advice;
  const name = (cell: number): string => cellName(game, cellAt(cell, board.cols));
  const better = name(advice.better);
  const rival = playerName(game, opponent(mark));
  const { makes, stops } = effectsOf(board, advice.better, mark);
  const harm = harmOf(fault, rival, name);

  if (betterValue.outcome === "win") {
    const how = makes.length > 0 ? `, starting with ${listed(makes, board.k)}` : "";
    const isSlow = review.outcome === "win";
    const wins =
      betterValue.plies === 1 ? "wins at once" : `${isSlow ? "wins sooner" : "forces a win"}${how}`;
    return `${isSlow ? "It wins, but" : `${harm ?? "It passes up a proven win"};`} ${better} ${wins}.`;
  }

  const verdict = betterValue.outcome === "draw" ? "holds the draw" : "looks better";
  if (reply !== undefined && blocks(fault, reply)) {
    const made = listed(punishment(fault, reply), board.k);
    return `${harm ?? `It lets ${rival} make ${made} at ${name(reply)}`}; ${better} blocks that, and ${verdict}.`;
  }
  const deeds = [
    ...(makes.length > 0 ? [`makes ${listed(makes, board.k)}`] : []),
    ...(stops.length > 0 ? [`denies ${rival} ${listed(stops, board.k)}`] : []),
  ];
  const rating = harm || betterValue.outcome === "draw" ? "" : `, at ${percent(betterValue.estimate)}`;
  const because = deeds.length > 0 ? `: it ${deeds.join(", and ")}` : "";
  return `${harm ?? `It is rated at ${percent(review.estimate)}`}; ${better} ${verdict}${rating}${because}.`;
}

/** What is proven against the move itself. */
function harmOf(fault: Fault, rival: string, name: (cell: number) => string): string | undefined {
  const { board, mark, cell, review, advice } = fault;
  const foul = foulOf(board, cell, mark);
  if (foul) return `It loses${byFoul(foul)}`;
  if (review.outcome !== "loss") return review.judgement === "blunder" ? "It lets the win go" : undefined;
  const [reply] = advice.line;
  if (reply === undefined) return "It loses";
  const made = punishment(fault, reply);
  if (made.length === 0) return `It loses to ${rival}'s ${name(reply)}`;
  if (made[0] === "line") return `It lets ${rival} win at ${name(reply)}`;
  const trap = isTrap(fault) ? `, whose block at ${name(advice.line[1])} is forbidden` : "";
  return `It loses by letting ${rival} make ${listed(made, board.k)} at ${name(reply)}${trap}`;
}

/** Whether the punishing move threatens to win on a cell that the loser may not play. */
function isTrap({ board, mark, cell, advice: { line } }: Fault): boolean {
  if (line.length !== 2) return false;
  const after = { ...board, cells: board.cells.with(cell, mark).with(line[0], opponent(mark)) };
  return formationsOf(after, line[1], opponent(mark))[0] === "line" && foulOf(after, line[1], mark) !== null;
}

/** What the opponent makes on `reply`, once the move has been played, or else `instead` has. */
function punishment({ board, mark, cell }: Fault, reply: number, instead = cell): Formation[] {
  if (reply === instead) return [];
  return formationsOf({ ...board, cells: board.cells.with(instead, mark) }, reply, opponent(mark));
}

/** Whether the reply makes something, and would make nothing after the better move. */
function blocks(fault: Fault, reply: number): boolean {
  const made = punishment(fault, reply);
  const left = punishment(fault, reply, fault.advice.better);
  return made.length > 0 && left.length === 0;
}

const COUNTS = ["two", "three", "four"];

/** Fours and threes are so called only where five wins. Elsewhere they are named by what they do. */
const NAMES: Readonly<Record<Formation, readonly [ofFive: string, ofAny: string]>> = {
  line: ["five", "winning line"],
  open_four: ["open four", "double threat"],
  four: ["four", "threat"],
  open_three: ["open three", "fork threat"],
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

function percent(estimate: number): string {
  return `${Math.round(100 * estimate)}%`;
}

function withArticle(noun: string): string {
  return `${noun.startsWith("o") ? "an" : "a"} ${noun}`;
}
