import type { AnalysisAnswer, MoveAnswer, RefereeAnswer } from "./answers.ts";

export function gamePicture({ rows, cols, board }: RefereeAnswer | AnalysisAnswer | MoveAnswer): string {
  const lines = board.map((row, index) => `<text y="${index + 1}" textLength="${cols}">${row}</text>`);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${cols} ${rows}" font-size="1">${lines.join("")}</svg>`;
}
