import { EFFORTS, type Effort } from "../effort.ts";
import type { AnalysisAnswer, MoveValue } from "./answers.ts";
import { cellName, columnLabel, type Notation, rowLabel } from "./notation.ts";
import { byFoul } from "./rules/fouls.ts";

/** A move's value in a few characters: `W5`, `L≤8`, `D` or `?`. */
export function valueLabel({ outcome, plies, exact }: Omit<MoveValue, "move">): string {
  if (outcome === "unknown") return "?";
  if (outcome === "draw") return "D";
  return `${outcome === "win" ? "W" : "L"}${exact ? "" : "≤"}${plies}`;
}

/**
 * The board with each empty cell's value, or `#` if it is forbidden, under a sentence on the position. Below it are how a win is played
 * out, the best moves if some are unproven, and the effort to try next if the outcome is.
 */
export function analysisText(
  answer: AnalysisAnswer,
  { position, effort }: { readonly position: Notation; readonly effort: Effort },
): string {
  const grid = answer.board.map((row) => [...row]);
  for (const value of answer.values) grid[value.move[0]][value.move[1]] = valueLabel(value);
  for (const { move } of answer.forbidden ?? []) grid[move[0]][move[1]] = "#";
  return [
    summary(answer, position),
    ...gridLines(grid, position),
    ...playedOut(answer, position),
    ...ranking(answer, position),
    ...nextEffort(answer, effort),
  ].join("\n");
}

function gridLines(cells: readonly string[][], notation: Notation): string[] {
  const { lettered } = notation;
  const grid = lettered ? [cells[0].map((_, col) => columnLabel(notation, col)), ...cells] : cells;
  const width = Math.max(...grid.flat().map((label) => label.length));
  const lines = grid.map((row) => row.map((label) => label.padStart(width)).join(" "));
  if (!lettered) return lines;
  const margin = rowLabel(notation, 0).length;
  return lines.map((line, at) => `${(at === 0 ? "" : rowLabel(notation, at - 1)).padStart(margin)} ${line}`);
}

/** A win in one ply is its best move, which has been named. */
function playedOut({ continuation = [] }: AnalysisAnswer, notation: Notation): string[] {
  const names = continuation.map((cell) => cellName(notation, cell));
  return names.length > 1 ? [`Continuation: ${names.join(notation.lettered ? " " : ", ")}`] : [];
}

function nextEffort({ outcome }: AnalysisAnswer, effort: Effort): string[] {
  const next = EFFORTS[EFFORTS.indexOf(effort) + 1];
  if (outcome !== "unknown" || next === undefined) return [];
  return [`The effort "${effort}" did not settle the outcome. "${next}" may.`];
}

const BEST_SHOWN = 5;

/** A grid of question marks does not show which moves are worth playing. */
function ranking({ values }: AnalysisAnswer, notation: Notation): string[] {
  if (!values.some(({ outcome }) => outcome === "unknown")) return [];
  const best = values.slice(0, BEST_SHOWN);
  const names = best.map(({ move }) => cellName(notation, move));
  const width = Math.max(...names.map((name) => name.length));
  const lines = best.map((value, rank) => {
    const worth = value.outcome === "unknown" ? "estimate" : valueLabel(value);
    return `${names[rank].padEnd(width)}  ${value.estimate.toFixed(2)}  ${worth}`;
  });
  return ["Best moves, with their expected scores:", ...lines];
}

function summary(
  { verdict, foul, next, outcome, plies, exact, bestMove }: AnalysisAnswer,
  notation: Notation,
): string {
  if (bestMove === null)
    return verdict === "Draw" ? "The game is drawn." : `${verdict} has won${byFoul(foul)}.`;
  const distance =
    plies === null ? "" : ` ${exact ? "in" : "within"} ${plies} ${plies === 1 ? "ply" : "plies"}`;
  return `${next} to move: ${outcome}${distance}. Best move: ${cellName(notation, bestMove)}`;
}
