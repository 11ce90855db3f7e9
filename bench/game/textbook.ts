const SLOTS = 4_194_301;
const [EXACT, AT_LEAST, AT_MOST] = [0, 1, 2];
const DIRECTIONS = [
  [0, 1],
  [1, -1],
  [1, 0],
  [1, 1],
];

/**
 * The value of an empty board of up to 33 cells (1, 0 or -1) as a textbook finds it: negamax with alpha-beta
 * pruning and a transposition table, trying cells in reading order.
 */
export function textbookValue(rows: number, cols: number, k: number): number {
  const board = new Int8Array(rows * cols);
  const powers = Array.from(board, (_, cell) => 3 ** cell);
  const keys = new Float64Array(SLOTS).fill(-1);
  const values = new Int8Array(SLOTS);
  const kinds = new Int8Array(SLOTS);

  const reach = (cell: number, down: number, right: number): number => {
    let count = 0;
    let row = Math.floor(cell / cols) + down;
    let col = (cell % cols) + right;
    for (
      ;
      row >= 0 && row < rows && col >= 0 && col < cols && board[row * cols + col] === board[cell];
      count++
    ) {
      row += down;
      col += right;
    }
    return count;
  };
  const wins = (cell: number): boolean =>
    DIRECTIONS.some((way) => 1 + reach(cell, way[0], way[1]) + reach(cell, -way[0], -way[1]) >= k);

  const negamax = (key: number, player: number, empty: number, floor: number, ceiling: number): number => {
    if (empty === 0) return 0;
    const slot = key % SLOTS;
    if (keys[slot] === key) {
      const value = values[slot];
      if (kinds[slot] === EXACT || (kinds[slot] === AT_LEAST ? value >= ceiling : value <= floor)) {
        return value;
      }
    }
    let best = -1;
    for (let cell = 0; cell < board.length && best < ceiling; cell++) {
      if (board[cell] !== 0) continue;
      board[cell] = player;
      const after = key + player * powers[cell];
      best = wins(cell)
        ? 1
        : Math.max(best, -negamax(after, 3 - player, empty - 1, -ceiling, -Math.max(floor, best)) | 0);
      board[cell] = 0;
    }
    keys[slot] = key;
    values[slot] = best;
    kinds[slot] = best >= ceiling ? AT_LEAST : best <= floor ? AT_MOST : EXACT;
    return best;
  };
  return negamax(0, 1, board.length, -1, 1);
}
