import type { Cell } from "../../../lib/cell.ts";
import { SHEET_NAMES, type SheetRows } from "../../../lib/sheet/sheet.ts";

type Rows = readonly string[];

/** Where A and B lie on X, in a puzzle whose answer is Yes. */
type Placement = Readonly<Record<"a" | "b", Cell>>;

/**
 * The puzzles that one cut makes of this one, the deepest cuts first. The last are every single cut.
 * A cut in one sheet mostly turns a Yes into a No and hides the fault, so a Yes is first cut in all three together.
 */
export function* smallerPuzzles(puzzle: SheetRows, placement: Placement | null): Generator<SheetRows> {
  const candidates = [...(placement ? jointCuts(puzzle, placement) : []), ...singleCuts(puzzle)];
  const hasBlack = (rows: Rows): boolean => rows.some((cells) => cells.includes("#"));
  for (const candidate of candidates) {
    if (Object.values(candidate).every(hasBlack) && sizeOf(candidate) < sizeOf(puzzle)) yield candidate;
  }
}

/** Every cut lessens this, so shrinking ends. A black cell counts twice. */
function sizeOf(puzzle: SheetRows): number {
  const cells = Object.values(puzzle).flat().join("");
  return cells.length + cells.replaceAll(".", "").length;
}

function* singleCuts(puzzle: SheetRows): Generator<SheetRows> {
  const longest = Math.max(...Object.values(puzzle).flatMap((rows) => [rows.length, rows[0].length]));
  for (const cuts of [loneCell, ...cutLengths(longest).map(withoutLines), withoutOneCell]) {
    for (const name of SHEET_NAMES) for (const rows of cuts(puzzle[name])) yield { ...puzzle, [name]: rows };
  }
}

/** Cuts after which the answer is still Yes, unless a sheet has lost its last black cell. */
function* jointCuts(puzzle: SheetRows, placement: Placement): Generator<SheetRows> {
  const corners = { ...placement, x: [0, 0] };
  const each = (cut: (rows: Rows, corner: readonly number[]) => Rows): SheetRows => ({
    a: cut(puzzle.a, corners.a),
    b: cut(puzzle.b, corners.b),
    x: cut(puzzle.x, corners.x),
  });

  // One sheet keeps its frame and one of its outermost black cells, and the other two are that cell alone.
  for (const name of SHEET_NAMES) {
    for (const cell of outermost(blackCellsOf(puzzle[name]))) {
      yield { a: DOT, b: DOT, x: DOT, [name]: keeping(puzzle[name], (other) => isSame(other, cell)) };
    }
  }
  // One of A and B is a single cell that the other hides.
  for (const [kept, hidden] of [
    ["a", "b"],
    ["b", "a"],
  ] as const) {
    const [top, left] = placement[kept];
    const x = keeping(puzzle.x, ([row, col]) => puzzle[kept][row - top]?.[col - left] === "#");
    yield { ...puzzle, [hidden]: DOT, x };
  }
  // A row, a column or a cell of X goes, with whatever lies on it.
  for (const row of puzzle.x.keys()) yield each((rows, [top]) => rows.filter((_, at) => top + at !== row));
  for (let col = 0; col < puzzle.x[0].length; col++) {
    yield each((rows, [, left]) =>
      rows.map((cells) => cells.replace(/./g, (cell, at) => (left + at === col ? "" : cell))),
    );
  }
  for (const cell of blackCellsOf(puzzle.x)) {
    yield each((rows, [top, left]) => keeping(rows, ([row, col]) => !isSame([top + row, left + col], cell)));
  }
}

const DOT: Rows = ["#"];

const isSame = (one: Cell, other: Cell): boolean => one[0] === other[0] && one[1] === other[1];

function blackCellsOf(rows: Rows): Cell[] {
  return rows.flatMap((cells, row) => [...cells.matchAll(/#/g)].map(({ index }): Cell => [row, index]));
}

/** A highest, a lowest, a leftmost and a rightmost. */
function outermost(cells: readonly Cell[]): Cell[] {
  const byColumn = cells.toSorted((one, other) => one[1] - other[1]);
  return [cells, byColumn].flatMap((sorted) => [sorted[0], sorted[sorted.length - 1]]);
}

function keeping(rows: Rows, staysBlack: (cell: Cell) => boolean): Rows {
  return rows.map((cells, row) => cells.replace(/#/g, (_, col) => (staysBlack([row, col]) ? "#" : ".")));
}

function cutLengths(longest: number): number[] {
  return longest <= 2 ? [1] : [longest >> 1, ...(longest < 4 ? [] : cutLengths(longest >> 1))];
}

/** A single black cell, with no frame or in the same one. */
function loneCell(rows: Rows): Rows[] {
  const [first] = blackCellsOf(rows);
  return [DOT, keeping(rows, (cell) => isSame(cell, first))];
}

function withoutLines(length: number): (rows: Rows) => Rows[] {
  const starts = (side: number): number[] =>
    Array.from({ length: Math.ceil(side / length) }, (_, index) => index * length);
  return (rows) => [
    ...starts(rows.length).map((top) => rows.toSpliced(top, length)),
    ...starts(rows[0].length).map((left) =>
      rows.map((cells) => cells.slice(0, left) + cells.slice(left + length)),
    ),
  ];
}

function withoutOneCell(rows: Rows): Rows[] {
  return blackCellsOf(rows).map((cell) => keeping(rows, (other) => !isSame(other, cell)));
}
