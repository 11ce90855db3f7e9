import type { AnalysisAnswer, MoveValue } from "./answers.ts";

/** A move's value in a few characters: `W5`, `L≤8`, `D` or `?`. */
export function valueLabel({ outcome, plies, exact }: MoveValue): string {
  if (outcome === "unknown") return "?";
  if (outcome === "draw") return "D";
  return `${outcome === "win" ? "W" : "L"}${exact ? "" : "≤"}${plies}`;
}

/** The board with each empty cell's value, under a sentence on the position. */
export function analysisText(answer: AnalysisAnswer): string {
  const grid = answer.board.map((row) => [...row]);
  for (const value of answer.values) grid[value.move[0]][value.move[1]] = valueLabel(value);
  const width = Math.max(...grid.flat().map((label) => label.length));
  const rows = grid.map((row) => row.map((label) => label.padStart(width)).join(" "));
  return [summary(answer), ...rows].join("\n");
}

function summary({ verdict, next, outcome, plies, exact, bestMove }: AnalysisAnswer): string {
  if (bestMove === null) return verdict === "Draw" ? "The game is drawn." : `${verdict} has won.`;
  const distance =
    plies === null ? "" : ` ${exact ? "in" : "within"} ${plies} ${plies === 1 ? "ply" : "plies"}`;
  return `${next} to move: ${outcome}${distance}. Best move: ${bestMove.join(" ")}`;
}
