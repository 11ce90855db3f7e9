import { blackCells, coveringPairs, everyPosition, fittingPositions, isBlack, solutions } from "./sheet.ts";

function some(pairs, isAllowed = () => true) {
  for (const pair of pairs) if (isAllowed(pair)) return true;
  return false;
}

/** Only the solutions that `isAllowed` lets through are ever found. */
const findsOnly = (isAllowed) => (sheets) => some(solutions(sheets), (pair) => isAllowed(pair, sheets));

const isRight = findsOnly(() => true);

function within(distance, { a, b }) {
  return a.cells.some(([row, col]) =>
    b.cells.some((cell) => distance(Math.abs(row - cell[0]), Math.abs(col - cell[1]))),
  );
}

function makesXAlone(sheet, x) {
  return fittingPositions(sheet, x).some(({ cells }) => cells.length === blackCells(x).length);
}

/** Right, but for the black cells that `isIgnored`, which may land anywhere. */
const ignoring =
  (isIgnored) =>
  ({ a, b, x }) => {
    const allowed = (sheet) =>
      everyPosition(sheet, x).filter(({ cells }) =>
        cells.every((cell) => isBlack(x, cell) || isIgnored(cell, x)),
      );
    return some(coveringPairs(allowed(a), allowed(b), x));
  };

const isOutside = ([row, col], x) => x[row]?.[col] === undefined;

/** Right, but it also tries each sheet as `change` leaves it. */
const alsoTrying =
  (change) =>
  ({ a, b, x }) =>
    [a, change(a)].some((first) => [b, change(b)].some((second) => isRight({ a: first, b: second, x })));

const mirror = (rows) => rows.map((cells) => [...cells].reverse().join(""));
const turn = (rows) => [...rows[0]].map((_, col) => rows.map((cells) => cells[col]).join("")).reverse();

/** Wrong solvers: the mistake, the smallest side at which it shows, and whether it answers Yes. */
export const MISTAKES = [
  ["lets black cells be cut off at X's edge", 2, ignoring(isOutside)],
  ["lets black cells land on transparent ones", 2, ignoring((cell, x) => !isOutside(cell, x))],
  ["never tries a negative placement", 2, findsOnly(({ a, b }) => Math.min(...a.at, ...b.at) >= 0)],
  ["never tries a negative row", 2, findsOnly(({ a, b }) => a.at[0] >= 0 && b.at[0] >= 0)],
  ["never tries a negative column", 2, findsOnly(({ a, b }) => a.at[1] >= 0 && b.at[1] >= 0)],
  ["forbids overlap", 1, findsOnly((pair) => !within((rows, cols) => rows + cols === 0, pair))],
  ["anchors only A", 2, findsOnly(({ a }, { x }) => String(a.cells[0]) === String(blackCells(x)[0]))],
  ["anchors only B", 2, findsOnly(({ b }, { x }) => String(b.cells[0]) === String(blackCells(x)[0]))],
  ["lets A go unused", 2, (sheets) => isRight(sheets) || makesXAlone(sheets.b, sheets.x)],
  ["lets B go unused", 2, (sheets) => isRight(sheets) || makesXAlone(sheets.a, sheets.x)],
  [
    "checks the fit but not the cover",
    2,
    ({ a, b, x }) => [a, b].every((sheet) => fittingPositions(sheet, x).length > 0),
  ],
  [
    "assumes that the sheets share an edge",
    2,
    findsOnly((pair) => within((rows, cols) => rows + cols <= 1, pair)),
  ],
  [
    "assumes that the sheets touch",
    3,
    findsOnly((pair) => within((rows, cols) => rows <= 1 && cols <= 1, pair)),
  ],
  ["flips a sheet", 2, alsoTrying(mirror)],
  ["turns a sheet", 2, alsoTrying(turn)],
];
