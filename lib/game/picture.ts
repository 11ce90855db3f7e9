import type { Cell } from "../cell.ts";
import { valueLabel } from "./analysis-text.ts";
import type { AnalysisAnswer, MoveAnswer, MoveValue, RefereeAnswer } from "./answers.ts";

type GameAnswer = RefereeAnswer | AnalysisAnswer | MoveAnswer;

/** A cell's side in the picture's own units. Every shape below is drawn from a cell's top left. */
const SIDE = 20;
const CROSS = "m5 5l10 10m0-10l-10 10";
const RING = "m4 10a6 6 0 0 0 12 0a6 6 0 0 0-12 0";
const SQUARE = "h20v20h-20z";
const FRAME = "m1.5 1.5h17v17h-17z";

const INK = "#1c2330";
const TINTS = { win: "#c9efd6", draw: "#e9ecf1", loss: "#fbdcda" } as const;

/**
 * The board, with its winning lines struck through, each move's value, and a frame on the best move or the
 * one just played. It brings its own background, for dark pages, and colour only repeats what shapes say.
 */
export function gamePicture(answer: GameAnswer): string {
  const { rows, cols, board, lines } = answer;
  const values = "values" in answer ? answer.values : [];
  const framed = framedCell(answer);
  const [width, height] = [cols * SIDE + 2, rows * SIDE + 2];
  const scale = Math.max(rows, cols) <= 8 ? 4 : 2;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${width * scale}" height="${height * scale}"`,
    ` viewBox="-1 -1 ${width} ${height}" fill="none" stroke-linecap="round" stroke-linejoin="round">`,
    `<title>${title(answer)}</title>`,
    `<rect x="-1" y="-1" width="${width}" height="${height}" fill="#fff"/>`,
    ...Object.entries(TINTS).map(([tinted, fill]) => {
      const cells = values.filter(({ outcome }) => outcome === tinted).map(({ move }) => move);
      return path(tinted, stamp(SQUARE, cells), `fill="${fill}"`);
    }),
    path("grid", gridLines(rows, cols), 'stroke="#9aa3b2" stroke-width=".5"'),
    path("x", stamp(CROSS, cellsWith("X", board)), 'stroke="#1f5fd6" stroke-width="2.2"'),
    path("o", stamp(RING, cellsWith("O", board)), 'stroke="#c2540a" stroke-width="2.2"'),
    path("lines", lines.map(strike).join(""), `stroke="${INK}" stroke-width="1.4"`),
    path("move", stamp(FRAME, framed ? [framed] : []), `stroke="${INK}"`),
    labels(values),
    "</svg>\n",
  ].join("");
}

function framedCell(answer: GameAnswer): Cell | null {
  if ("bestMove" in answer) return answer.bestMove;
  return "move" in answer ? answer.move : null;
}

function title(answer: GameAnswer): string {
  const { rows, cols, k, verdict, next } = answer;
  const ending = verdict === "Draw" ? "A draw" : `${verdict} has won`;
  const sentences = [`${rows}×${cols} board, ${k} in a row`, next === null ? ending : `${next} to move`];
  if ("move" in answer && answer.move) sentences.push(`Last move: ${answer.move.join(" ")}`);
  if ("bestMove" in answer && answer.bestMove) {
    sentences.push(`Best move: ${answer.bestMove.join(" ")} (${answer.outcome})`);
  }
  return `${sentences.join(". ")}.`;
}

function path(name: string, data: string, paint: string): string {
  return data === "" ? "" : `<path class="${name}" ${paint} d="${data}"/>`;
}

function stamp(shape: string, cells: readonly Cell[]): string {
  return cells.map(([row, col]) => `M${col * SIDE} ${row * SIDE}${shape}`).join("");
}

function cellsWith(mark: string, board: readonly string[]): Cell[] {
  return board.flatMap((marks, row) =>
    [...marks].flatMap((found, col) => (found === mark ? [[row, col]] : [])),
  );
}

function gridLines(rows: number, cols: number): string {
  const across = Array.from({ length: rows + 1 }, (_, row) => `M0 ${row * SIDE}h${cols * SIDE}`);
  const down = Array.from({ length: cols + 1 }, (_, col) => `M${col * SIDE} 0v${rows * SIDE}`);
  return [...across, ...down].join("");
}

function centre([row, col]: Cell): [x: number, y: number] {
  return [(col + 0.5) * SIDE, (row + 0.5) * SIDE];
}

function strike(line: readonly Cell[]): string {
  return `M${centre(line[0]).join(" ")}L${centre(line[line.length - 1]).join(" ")}`;
}

function labels(values: readonly MoveValue[]): string {
  if (values.length === 0) return "";
  const texts = values.map((value) => {
    const [x, y] = centre(value.move);
    return `<text x="${x}" y="${y + 2}">${valueLabel(value)}</text>`;
  });
  return `<g fill="${INK}" font-family="sans-serif" font-size="5.5" text-anchor="middle">${texts.join("")}</g>`;
}
