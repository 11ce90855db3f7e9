// The rules and perfect play, written as plainly as possible. A game is { rows, cols, k, overline?, cells },
// with `cells` one string of "X", "O" and "." in reading order.

const other = (mark) => (mark === "X" ? "O" : "X");

export const withMark = (cells, cell, mark) => cells.slice(0, cell) + mark + cells.slice(cell + 1);

export const emptyCells = (cells) => [...cells].flatMap((mark, cell) => (mark === "." ? [cell] : []));

/** Every straight stretch of the board that one player fills and cannot extend, if its length wins. */
export function winningLines({ rows, cols, k, overline = true, cells }) {
  const at = (row, col) => (row >= 0 && row < rows && col >= 0 && col < cols ? cells[row * cols + col] : "");
  const lines = new Map();
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const mark = at(row, col);
      for (const [down, right] of [
        [0, 1],
        [1, -1],
        [1, 0],
        [1, 1],
      ]) {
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

/**
 * Minimax with a memory and no pruning. Returns a function that values every move of a position as
 * { outcome, plies }, by cell, looking `depth` plies ahead; what it cannot see by then is a draw.
 */
export function minimax({ rows, cols, k }) {
  const wins = (cells, cell) =>
    [
      [0, 1],
      [1, -1],
      [1, 0],
      [1, 1],
    ].some(([down, right]) => {
      let length = 1;
      for (const way of [1, -1]) {
        let row = Math.floor(cell / cols) + way * down;
        let col = (cell % cols) + way * right;
        for (
          ;
          col >= 0 && col < cols && row >= 0 && row < rows && cells[row * cols + col] === cells[cell];
          length++
        ) {
          row += way * down;
          col += way * right;
        }
      }
      return length >= k;
    });

  // A win in n plies scores 1000 - n, a loss n - 1000, and a draw 0.
  const memory = new Map();
  const scoreOfMove = (cells, turn, cell, depth) => {
    const after = withMark(cells, cell, turn);
    if (wins(after, cell)) return 999;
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

/** Whether a player who only blocks can be beaten within `moves` by one who must fill one of `lines`. */
export function makerWins(lines, moves, makerToMove, memory = new Map()) {
  if (lines.some((line) => line.length === 0)) return true;
  const key = `${lines.join("|")} ${moves} ${makerToMove}`;
  if (!memory.has(key)) {
    const cells = moves === 0 ? [] : [...new Set(lines.flat())];
    const take = (cell) =>
      makerWins(
        lines.map((line) => line.filter((c) => c !== cell)),
        moves - 1,
        false,
        memory,
      );
    const block = (cell) =>
      makerWins(
        lines.filter((line) => !line.includes(cell)),
        moves,
        true,
        memory,
      );
    memory.set(key, makerToMove ? cells.some(take) : cells.length > 0 && cells.every(block));
  }
  return memory.get(key);
}

/** The empty cells of each stretch of `k` that `mark` could still fill. */
export function openLines({ rows, cols, k, cells }, mark) {
  const lines = [];
  for (let start = 0; start < cells.length; start++) {
    for (const [down, right] of [
      [0, 1],
      [1, -1],
      [1, 0],
      [1, 1],
    ]) {
      const lastRow = Math.floor(start / cols) + down * (k - 1);
      const lastCol = (start % cols) + right * (k - 1);
      if (lastRow >= rows || lastCol < 0 || lastCol >= cols) continue;
      const line = Array.from({ length: k }, (_, step) => start + step * (down * cols + right));
      if (line.every((cell) => cells[cell] !== other(mark))) {
        lines.push(line.filter((cell) => cells[cell] === "."));
      }
    }
  }
  return lines;
}
