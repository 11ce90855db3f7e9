import type { Cell } from "../cell.ts";
import { valueLabel } from "./analysis-text.ts";
import type { AnalysisAnswer, MoveAnswer } from "./answers.ts";
import { cellName, columnLabel, type Notation, rowLabel } from "./notation.ts";
import type { RefereeAnswer } from "./referee-answer.ts";
import { byFoul } from "./rules/fouls.ts";

type GameAnswer = RefereeAnswer | AnalysisAnswer | MoveAnswer;
type Point = [x: number, y: number];
type Label = [centre: Point, text: string];

/** A cell's side in the picture's own units. Every shape below is drawn from a cell's top left. */
const SIDE = 20;
/** Room for the coordinates, above the board and on its left. */
const MARGIN = 12;
/** A number of four digits would hide its mark. */
const MOST_NUMBERED = 999;
const CROSS = "m5 5l10 10m0-10l-10 10";
const RING = "m4 10a6 6 0 0 0 12 0a6 6 0 0 0-12 0";
const SQUARE = "h20v20h-20z";
const FRAME = "m1.5 1.5h17v17h-17z";
const CORNER = "m13 0h7v7z";
/** A small ring with a bar across it. */
const BARRED = "m6.5 10a3.5 3.5 0 0 0 7 0a3.5 3.5 0 0 0-7 0m1 2.5l5-5";

const INK = "#1c2330";
const RED = "#c01c28";
const TINTS = { win: "#c9efd6", draw: "#e9ecf1", loss: "#fbdcda" } as const;

/**
 * The board, with its coordinates, numbered moves, winning lines struck through, each move's value, a frame on
 * the best move or the one just played, a sign on each forbidden cell, a box around a foul, and a corner on each of
 * `blunders`. It brings its own background, for dark pages, and colour only repeats what shapes say.
 */
export function gamePicture(
  answer: GameAnswer,
  { position }: { readonly position: Notation },
  blunders: readonly Cell[] = [],
): string {
  const { rows, cols, board, lines } = answer;
  const numbered = answer.moves && answer.moves.length <= MOST_NUMBERED ? answer.moves : [];
  const values = "values" in answer ? answer.values : [];
  const fouled = answer.foul ? (answer.moves ?? []).slice(-1) : [];
  const framed = framedCell(answer);
  const [width, height] = [MARGIN + cols * SIDE + 1, MARGIN + rows * SIDE + 1];
  const scale = Math.max(rows, cols) <= 8 ? 4 : 2;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${width * scale}" height="${height * scale}"`,
    ` viewBox="-${MARGIN} -${MARGIN} ${width} ${height}" fill="none" stroke-linecap="round" stroke-linejoin="round">`,
    `<title>${title(answer, position, blunders)}</title>`,
    `<rect x="-${MARGIN}" y="-${MARGIN}" width="${width}" height="${height}" fill="#fff"/>`,
    ...Object.entries(TINTS).map(([tinted, fill]) => {
      const cells = values.filter(({ outcome }) => outcome === tinted).map(({ move }) => move);
      return path(tinted, stamp(SQUARE, cells), `fill="${fill}"`);
    }),
    path("blunders", stamp(SQUARE, blunders), `fill="${TINTS.loss}"`),
    path("corners", stamp(CORNER, blunders), `fill="${RED}"`),
    path("foul", stamp(SQUARE, fouled), `fill="${TINTS.loss}" stroke="${RED}"`),
    path("forbidden", stamp(BARRED, forbiddenCells(answer)), `stroke="${RED}"`),
    path("grid", gridLines(rows, cols), 'stroke="#9aa3b2" stroke-width=".5"'),
    path("x", stamp(CROSS, cellsWith("X", board)), 'stroke="#1f5fd6" stroke-width="2.2"'),
    path("o", stamp(RING, cellsWith("O", board)), 'stroke="#c2540a" stroke-width="2.2"'),
    path("lines", lines.map(strike).join(""), `stroke="${INK}" stroke-width="1.4"`),
    path("move", stamp(FRAME, framed ? [framed] : []), `stroke="${INK}"`),
    texts(
      "values",
      values.map((value) => [centre(value.move), valueLabel(value)]),
      `fill="${INK}"`,
    ),
    texts(
      "numbers",
      numbered.map((move, index) => [centre(move), String(index + 1)]),
      `fill="${INK}" font-weight="bold" stroke="#fff" stroke-width="2.6" paint-order="stroke"`,
    ),
    texts("coordinates", coordinates(answer, position), 'fill="#566072"'),
    "</svg>\n",
  ].join("");
}

function framedCell(answer: GameAnswer): Cell | null {
  if ("bestMove" in answer) return answer.bestMove;
  return "move" in answer ? answer.move : null;
}

function forbiddenCells({ forbidden = [] }: GameAnswer): Cell[] {
  return forbidden.map(({ move }) => move);
}

function title(answer: GameAnswer, notation: Notation, blunders: readonly Cell[]): string {
  const { rows, cols, k, verdict, next, foul } = answer;
  const ending = verdict === "Draw" ? "A draw" : `${verdict} has won${byFoul(foul)}`;
  const sentences = [`${rows}×${cols} board, ${k} in a row`, next === null ? ending : `${next} to move`];
  if ("move" in answer && answer.move) sentences.push(`Last move: ${cellName(notation, answer.move)}`);
  if ("bestMove" in answer && answer.bestMove) {
    sentences.push(`Best move: ${cellName(notation, answer.bestMove)} (${answer.outcome})`);
  }
  for (const [label, cells] of Object.entries({ Forbidden: forbiddenCells(answer), Blunders: blunders })) {
    if (cells.length > 0)
      sentences.push(`${label}: ${cells.map((cell) => cellName(notation, cell)).join(", ")}`);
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

function centre([row, col]: Cell): Point {
  return [(col + 0.5) * SIDE, (row + 0.5) * SIDE];
}

function strike(line: readonly Cell[]): string {
  return `M${centre(line[0]).join(" ")}L${centre(line[line.length - 1]).join(" ")}`;
}

function coordinates({ rows, cols }: GameAnswer, notation: Notation): Label[] {
  const above = (col: number): Label => [[(col + 0.5) * SIDE, -MARGIN / 2], columnLabel(notation, col)];
  const beside = (row: number): Label => [[-MARGIN / 2, (row + 0.5) * SIDE], rowLabel(notation, row)];
  return [...Array.from(Array(cols).keys(), above), ...Array.from(Array(rows).keys(), beside)];
}

function texts(name: string, labels: readonly Label[], paint: string): string {
  if (labels.length === 0) return "";
  const each = labels.map(([[x, y], text]) => `<text x="${x}" y="${y + 2}">${text}</text>`);
  return `<g class="${name}" ${paint} font-family="sans-serif" font-size="5.5" text-anchor="middle">${each.join("")}</g>`;
}
