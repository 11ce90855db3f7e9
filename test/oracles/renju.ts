// Renju's fouls, straight from their definitions: by sets of stones, with every stone tried. Games are as in game.ts.
import { emptyCells, withMark } from "./game.ts";

const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

/** The cells from six before `cell` to six after it, in one direction, as far as the board goes. */
function trackOf({ rows, cols }, cell, [down, right]) {
  return Array.from({ length: 13 }, (_, at) => [
    Math.floor(cell / cols) + (at - 6) * down,
    (cell % cols) + (at - 6) * right,
  ])
    .filter(([row, col]) => row >= 0 && row < rows && col >= 0 && col < cols)
    .map(([row, col]) => row * cols + col);
}

/** The unbroken run that holds `cell`. */
function runOf(cells, track, cell) {
  let [from, to] = [track.indexOf(cell), track.indexOf(cell)];
  while (cells[track[from - 1]] === cells[cell]) from--;
  while (cells[track[to + 1]] === cells[cell]) to++;
  return track.slice(from, to + 1);
}

/** For each stone that would make exactly five through `cell`, the other four. */
function foursOf(cells, track, cell) {
  return track
    .filter((stone) => cells[stone] === ".")
    .map((stone) => [stone, runOf(withMark(cells, stone, cells[cell]), track, cell)])
    .filter(([stone, run]) => run.length === 5 && run.includes(stone))
    .map(([stone, run]) => run.filter((other) => other !== stone).join());
}

/** "five", a foul, or null, for Black's move on the empty `cell`. */
export function judgeBlack(size, before, cell, black = "X") {
  const cells = withMark(before, cell, black);
  const tracks = DIRECTIONS.map((direction) => trackOf(size, cell, direction));
  const lengths = tracks.map((track) => runOf(cells, track, cell).length);
  if (lengths.includes(5)) return "five";
  if (lengths.some((length) => length > 5)) return "overline";
  const fours = tracks.map((track) => foursOf(cells, track, cell));
  if (new Set(fours.flat()).size >= 2) return "double_four";
  const straighteners = tracks.map((track, line) =>
    track.filter((stone) => {
      if (cells[stone] !== "." || fours[line].length > 0) return false;
      const made = foursOf(withMark(cells, stone, black), track, cell);
      return made.length === 2 && made[0] === made[1];
    }),
  );
  if (straighteners.filter((stones) => stones.length > 0).length < 2) return null;
  const isReal = (stones) => stones.some((stone) => judgeBlack(size, cells, stone, black) === null);
  return straighteners.filter(isReal).length >= 2 ? "double_three" : null;
}

/** Each forbidden cell, as the referee lists it. */
export function forbiddenCells(size, cells, black = "X") {
  return emptyCells(cells)
    .map((cell) => ({
      move: [Math.floor(cell / size.cols), cell % size.cols],
      foul: judgeBlack(size, cells, cell, black),
    }))
    .filter(({ foul }) => foul !== null && foul !== "five");
}

/** As a variant of variants.ts, for its minimax. */
export const RENJU_VARIANT = {
  overline: (isBlack) => !isBlack,
  isFoul: (isBlack, size, cells, cell, mark) =>
    isBlack && judgeBlack(size, typeof cells === "string" ? cells : cells.join(""), cell, mark) !== null,
};
