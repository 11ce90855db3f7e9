// The rules and perfect play, written as plainly as possible. A game is { rows, cols, k, overline?, cells },
// with `cells` one string of "X", "O" and "." in reading order.

export const other = (mark) => (mark === "X" ? "O" : "X");

export const withMark = (cells, cell, mark) => cells.slice(0, cell) + mark + cells.slice(cell + 1);

export const emptyCells = (cells) => [...cells].flatMap((mark, cell) => (mark === "." ? [cell] : []));

/** Every straight stretch of the board that one player fills and cannot extend, if its length wins. */
export function winningLines({ rows, cols, k, overline = true, cells }) {
  const at = (row, col) => (row >= 0 && row < rows && col >= 0 && col < cols ? cells[row * cols + col] : "");
  const lines = new Map();
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const mark = at(row, col);
      for (const [down, right] of DIRECTIONS) {
        if (mark === "." || at(row - down, col - right) === mark) continue;
        const line = [];
        for (let r = row, c = col; at(r, c) === mark; r += down, c += right) line.push([r, c]);
        if (line.length === k || (overline && line.length > k)) lines.set(String(line), { mark, line });
      }
    }
  }
  return [...lines.values()];
}

/** The referee's answer for a legal game with `turn` to move. */
export function judge(game, turn) {
  const { rows, cols, k, cells } = game;
  const lines = winningLines(game);
  const over = lines.length > 0 || !cells.includes(".");
  const player = { X: "A", O: "B" };
  return {
    verdict: player[lines[0]?.mark] ?? (over ? "Draw" : "Pending"),
    rows,
    cols,
    k,
    board: cells.match(new RegExp(`.{${cols}}`, "g")),
    next: over ? null : player[turn],
    lines: lines.map(({ line }) => line),
    legalMoves: over ? [] : emptyCells(cells).map((cell) => [Math.floor(cell / cols), cell % cols]),
    forbidden: [],
    foul: null,
  };
}

/** The code that refuses a board, or null if it is legal. */
export function boardFault(game, first) {
  const count = (mark) => game.cells.split(mark).length - 1;
  const lead = count(first) - count(other(first));
  if (lead !== 0 && lead !== 1) return "wrong_turn_order";
  const winners = new Set(winningLines(game).map(({ mark }) => mark));
  if (winners.size !== 1) return winners.size === 0 ? null : "two_winners";
  const last = lead === 1 ? first : other(first);
  const wasLastMove = (mark, cell) =>
    mark === last && winningLines({ ...game, cells: withMark(game.cells, cell, ".") }).length === 0;
  return winners.has(last) && [...game.cells].some(wasLastMove) ? null : "move_after_end";
}

const DIRECTIONS = [
  [0, 1],
  [1, -1],
  [1, 0],
  [1, 1],
];

/** Whether a mark on `cell` would be part of a winning run. `cells` is a string or an array. */
export function wouldWin({ rows, cols, k, overline = true }, cells, cell, mark) {
  for (const [down, right] of DIRECTIONS) {
    let length = 1;
    for (let way = -1; way <= 1; way += 2) {
      let row = Math.floor(cell / cols) + way * down;
      let col = (cell % cols) + way * right;
      while (col >= 0 && col < cols && row >= 0 && row < rows && cells[row * cols + col] === mark) {
        row += way * down;
        col += way * right;
        length++;
      }
    }
    if (length === k || (overline && length > k)) return true;
  }
  return false;
}

/**
 * Minimax with a memory and no pruning. Returns a function that values every move of a position as
 * { outcome, plies }, by cell, looking `depth` plies ahead; what it cannot see by then is a draw.
 */
export function minimax(rules) {
  // A win in n plies scores 1000 - n, a loss n - 1000, and a draw 0.
  const memory = new Map();
  const scoreOfMove = (cells, turn, cell, depth) => {
    const after = withMark(cells, cell, turn);
    if (wouldWin(rules, cells, cell, turn)) return 999;
    if (depth === 1 || !after.includes(".")) return 0;
    const key = after + turn + depth;
    if (!memory.has(key)) {
      const replies = emptyCells(after).map((reply) => scoreOfMove(after, other(turn), reply, depth - 1));
      memory.set(key, Math.max(...replies));
    }
    return Math.sign(memory.get(key)) - memory.get(key);
  };
  const valueOfScore = (score) =>
    score === 0
      ? { outcome: "draw", plies: null }
      : { outcome: score > 0 ? "win" : "loss", plies: 1000 - Math.abs(score) };

  return (cells, turn, depth = Number.POSITIVE_INFINITY) => {
    const scores = emptyCells(cells).map((cell) => [cell, scoreOfMove(cells, turn, cell, depth)]);
    return {
      ...valueOfScore(Math.max(...scores.map(([, score]) => score))),
      moves: new Map(scores.map(([cell, score]) => [cell, valueOfScore(score)])),
    };
  };
}

/** The empty cells of each stretch of `k` that `mark` could still fill and win with. */
export function openLines({ rows, cols, k, overline = true, cells }, mark) {
  const isOwn = (row, col) => col >= 0 && col < cols && cells[row * cols + col] === mark;
  const lines = [];
  for (let start = 0; start < cells.length; start++) {
    for (const [down, right] of DIRECTIONS) {
      const lastRow = Math.floor(start / cols) + down * (k - 1);
      const lastCol = (start % cols) + right * (k - 1);
      if (lastRow >= rows || lastCol < 0 || lastCol >= cols) continue;
      const line = Array.from({ length: k }, (_, step) => start + step * (down * cols + right));
      const isTooLong =
        isOwn(Math.floor(start / cols) - down, (start % cols) - right) ||
        isOwn(lastRow + down, lastCol + right);
      if (line.every((cell) => cells[cell] !== other(mark)) && (overline || !isTooLong)) {
        lines.push(line.filter((cell) => cells[cell] === "."));
      }
    }
  }
  return lines;
}
