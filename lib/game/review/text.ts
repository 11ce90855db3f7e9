import type { Cell } from "../../cell.ts";
import type { MoveValue } from "../answers.ts";
import { cellName } from "../notation.ts";
import { O, type Position, X } from "../position.ts";
import type { ReviewAnswer } from "./answer.ts";
import { playerName } from "./reason.ts";

/** A line for each move, numbered from 1, and a sentence on where the game turned. */
export function reviewText(answer: ReviewAnswer, position: Position): string {
  const rows = answer.review.map((entry, ply) => [
    `${ply + 1}.`.padStart(`${answer.review.length}.`.length),
    entry.player,
    cellName(position, entry.move),
    worth(entry),
    entry.tactic ?? "",
    entry.reason === null ? "" : `${entry.judgement}: ${entry.reason}`,
  ]);
  return [...aligned(rows), summary(answer, position)].join("\n");
}

/** Where the loser gave up its last chance or, where nobody has lost, the last blunder. */
export function summary({ review, decisiveMove, turningMove }: ReviewAnswer, position: Position): string {
  const sentence = (ply: number): string => {
    const { player, move, outcome, judgement, better, betterValue } = review[ply];
    const played = `${playerName(position, player === "A" ? X : O)}'s ${cellName(position, move)}`;
    const isProven = betterValue?.outcome !== "unknown";
    const instead = `${cellName(position, better as Cell)} ${isProven ? "was" : "looks"} better`;
    if (judgement !== "blunder")
      return `The game turned at move ${ply + 1}: ${played} seems to give up the last fair chance; ${instead}.`;
    const harm = outcome === "loss" ? "loses" : "lets the win go";
    return `The game was decided at move ${ply + 1}: ${played} ${harm}; ${instead}.`;
  };
  const ply = turningMove ?? decisiveMove;
  if (ply !== null) return sentence(ply);
  const isProven = review.every(({ outcome }) => outcome !== "unknown");
  return isProven ? "No move changed the result." : "No move is proven to have changed the result.";
}

export function worth({ outcome, plies, exact, estimate }: Omit<MoveValue, "move">): string {
  if (outcome === "unknown") return `about ${estimate.toFixed(2)}`;
  return plies === null ? outcome : `${outcome} ${exact ? "in" : "within"} ${plies}`;
}

/** Pads each column to its widest entry, and leaves out those that are empty. */
function aligned(rows: readonly string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) =>
    row
      .flatMap((text, column) => (widths[column] === 0 ? [] : [text.padEnd(widths[column])]))
      .join("  ")
      .trimEnd(),
  );
}
