// Games that exist only in the tests, and their perfect play. `isBlack` is true of the player who began.
import { emptyCells, other, withMark, wouldWin } from "./game.ts";

const always = () => true;
const never = () => false;

/** How many of the cells beside `cell`, across and down, hold `mark`. */
function beside({ rows, cols }, cells, cell, mark) {
  const [row, col] = [Math.floor(cell / cols), cell % cols];
  return [
    [row - 1, col],
    [row + 1, col],
    [row, col - 1],
    [row, col + 1],
  ].filter(([r, c]) => r >= 0 && r < rows && c >= 0 && c < cols && cells[r * cols + c] === mark).length;
}

/** `isFoul` is not asked about a move that wins. `states` is what the engine is told that it may assume. */
export const VARIANTS = {
  /** Black may not play every third cell, so the board has no symmetry. */
  fenced: {
    overline: always,
    isFoul: (isBlack, _size, _cells, cell) => isBlack && cell % 3 === 1,
    states: (_black, white) => ({ unrestricted: [white] }),
  },
  /** Only White wins with an overline. */
  lopsided: {
    overline: (isBlack) => !isBlack,
    isFoul: never,
    states: (...both) => ({ unrestricted: both, isSymmetric: true }),
  },
  /** As in renju, Black needs exactly k, and a mark of either side can make or lift its fouls. */
  crowded: {
    overline: (isBlack) => !isBlack,
    isFoul: (isBlack, size, cells, cell, mark) =>
      isBlack && beside(size, cells, cell, mark) > beside(size, cells, cell, other(mark)),
    states: (_black, white) => ({ unrestricted: [white], isSymmetric: true }),
  },
  /** Neither side may play beside exactly one of the other's marks. Often one has no move left. */
  shy: {
    overline: always,
    isFoul: (_isBlack, size, cells, cell, mark) => beside(size, cells, cell, other(mark)) === 1,
    states: () => ({ sidesAreAlike: true, isSymmetric: true }),
  },
  /** A mark must rest on the bottom or on another mark. Nothing is stated. */
  falling: {
    overline: always,
    isFoul: (_isBlack, { cols }, cells, cell) => cells[cell + cols] === ".",
    states: () => ({}),
  },
  /** Freestyle, with its harmless marks left unstated. */
  modest: {
    overline: always,
    isFoul: never,
    states: (...both) => ({ unrestricted: both, sidesAreAlike: true }),
  },
};

const ofScore = (score) =>
  score === 0
    ? { outcome: "draw", plies: null }
    : { outcome: score > 0 ? "win" : "loss", plies: 1000 - Math.abs(score) };

/** The rules of a variant on one board, and minimax with a memory and no pruning. No legal move is a draw. */
export function variantGame({ overline, isFoul }, size, black) {
  const wins = (cells, cell, mark) =>
    wouldWin({ ...size, overline: overline(mark === black) }, cells, cell, mark);
  const legal = (cells, mark) =>
    emptyCells(cells).filter(
      (cell) => wins(cells, cell, mark) || !isFoul(mark === black, size, cells, cell, mark),
    );
  const memory = new Map();
  const scoreOfMove = (cells, cell, mark) => {
    if (wins(cells, cell, mark)) return 999;
    const score = scoreOfPosition(withMark(cells, cell, mark), other(mark));
    return Math.sign(score) - score;
  };
  const scoreOfPosition = (cells, mark) => {
    if (!memory.has(cells)) {
      const scores = legal(cells, mark).map((cell) => scoreOfMove(cells, cell, mark));
      memory.set(cells, scores.length === 0 ? 0 : Math.max(...scores));
    }
    return memory.get(cells);
  };
  return {
    wins,
    legal,
    valueOfMove: (cells, cell, mark) => ofScore(scoreOfMove(cells, cell, mark)),
    valueOfPosition: (cells, mark) => ofScore(scoreOfPosition(cells, mark)),
  };
}
