import type { Pair } from "./format.ts";
import { EMPTY, type Grid, isLive, type Line, OWN, THEIRS } from "./grid.ts";

/**
 * The positions, with the player to move, that a `line` or an `attack` wins: its relevance zone. It is worked
 * out from the leaves up, and never read from the file. A false step only gets a zone that nothing fits.
 */
export interface Zone {
  /** For each cell, what it may hold. */
  readonly cells: Uint8Array;
  /** For each line, the most marks that the opponent may have on it while it is live for them. */
  readonly limits: Int8Array;
  /** The win also stands after any of these pairs has gone to the two sides, a cell each. */
  readonly idle: readonly Pair[];
  /** The most moves that the player needs, those on idle pairs included. */
  readonly moves: number;
}

const ANYTHING = EMPTY | OWN | THEIRS;
const NO_LIMIT = 127;

/** A board, and for each line the opponent's marks on it. A line that is dead for them has less than any limit. */
export interface Tally {
  readonly board: Uint8Array;
  readonly marks: Int16Array;
}

export const DEAD = -64;

export function tallyOf(grid: Grid, board: Uint8Array): Tally {
  const marks = new Int16Array(grid.lines.length);
  for (let cell = 0; cell < board.length; cell++) {
    if (board[cell] === THEIRS) for (const line of grid.through[cell]) marks[line]++;
  }
  grid.lines.forEach((line, at) => {
    if (!isLive(grid, board, line, THEIRS)) marks[at] += DEAD;
  });
  return { board, marks };
}

export function fits({ cells, limits }: Zone, { board, marks }: Tally): boolean {
  for (let cell = 0; cell < cells.length; cell++) if (!(cells[cell] & board[cell])) return false;
  for (let line = 0; line < limits.length; line++) if (marks[line] > limits[line]) return false;
  return true;
}

/** The empty cells on which one more of the opponent's marks may leave a zone that the board fits. */
export function defencesOf(grid: Grid, { cells, limits }: Zone, { board, marks }: Tally): number[] {
  const found: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (!(cells[cell] & THEIRS)) found.push(cell);
  for (let line = 0; line < limits.length; line++) {
    if (marks[line] === limits[line]) found.push(...grid.lines[line].cells);
  }
  return [...new Set(found.filter((cell) => board[cell] === EMPTY))];
}

/** The move fills the line, and the opponent has not filled one before. */
export function lineZone(grid: Grid, move: number, line: Line): Zone {
  const cells = new Uint8Array(grid.through.length).fill(ANYTHING);
  for (const cell of line.cells) cells[cell] = OWN;
  if (grid.exact & OWN) for (const cell of line.flanks) cells[cell] = EMPTY | THEIRS;
  return before(grid, move, {
    cells,
    limits: new Int8Array(grid.lines.length).fill(grid.k - 1),
    idle: [],
    moves: 0,
  });
}

/**
 * The player moves. Then the opponent takes a cell of an idle pair, and gets the other in reply; or plays a
 * defence, which has its own step; or plays elsewhere, which `otherwise` beats. No cell is named twice.
 */
export function attackZone(
  grid: Grid,
  move: number,
  otherwise: Zone,
  idle: readonly Pair[],
  defences: readonly (readonly [number, Zone])[],
): Zone {
  const named = [...idle.flat(), ...defences.map(([cell]) => cell)];
  const { cells, limits, moves: movesOtherwise } = copyOf(afterPairs(grid, otherwise, idle));
  let moves = movesOtherwise;

  // The opponent has no named cell, so a line whose other cells are within its limit is safe. Elsewhere they
  // may add a mark to any line, or take any cell that is empty.
  const unnamed = new Int8Array(limits.length).fill(grid.k);
  for (const cell of named) for (const line of grid.through[cell]) unnamed[line]--;
  for (let line = 0; line < limits.length; line++) {
    limits[line] = unnamed[line] <= limits[line] ? NO_LIMIT : oneFewer(limits[line]);
  }
  for (let cell = 0; cell < cells.length; cell++) {
    if (!(cells[cell] & THEIRS) && !named.includes(cell)) cells[cell] &= ~EMPTY;
  }

  for (const [defence, reply] of defences) {
    const zone = afterPairs(grid, reply, idle);
    // A defence can be played only on an empty cell, and then adds a mark to each line through it.
    const allowed = cells[defence] & (zone.cells[defence] & THEIRS ? EMPTY | OWN : OWN);
    narrow(cells, limits, zone);
    cells[defence] = allowed;
    for (const line of grid.through[defence])
      limits[line] = Math.min(limits[line], oneFewer(zone.limits[line]));
    moves = Math.max(moves, zone.moves);
  }
  return before(grid, move, { cells, limits, idle, moves });
}

/** Keeps just what `zone` allows too. */
function narrow(cells: Uint8Array, limits: Int8Array, { cells: its, limits: itsLimits }: Zone): void {
  for (let cell = 0; cell < cells.length; cell++) cells[cell] &= its[cell];
  for (let line = 0; line < limits.length; line++)
    if (itsLimits[line] < limits[line]) limits[line] = itsLimits[line];
}

/** The zone that still wins after any of `pairs` has been shared out. Each costs the player a move. */
function afterPairs(grid: Grid, zone: Zone, pairs: readonly Pair[]): Zone {
  const added = pairs.filter(
    (pair) => !zone.idle.some((known) => pair.every((cell) => known.includes(cell))),
  );
  if (added.length === 0) return zone;
  const { cells, limits } = copyOf(zone);
  for (const pair of added) {
    for (const cell of pair) cells[cell] = cells[cell] === ANYTHING ? EMPTY : 0;
    // A line through both cells gets a mark of the player's, and dies.
    const [first, second] = pair.map((cell) => grid.through[cell]);
    for (const line of [...first, ...second]) {
      if (first.includes(line) !== second.includes(line)) limits[line] = oneFewer(limits[line]);
    }
  }
  return { cells, limits, idle: pairs, moves: zone.moves + added.length };
}

function copyOf({ cells, limits, idle, moves }: Zone): Zone {
  return { cells: cells.slice(), limits: limits.slice(), idle, moves };
}

/** Takes the player's move back. Its cell is empty, so the board is not full; and it will kill the lines through it. */
function before(grid: Grid, move: number, { cells, limits, idle, moves }: Zone): Zone {
  cells[move] = cells[move] & OWN ? EMPTY : 0;
  for (const line of grid.through[move]) limits[line] = NO_LIMIT;
  return { cells, limits, idle, moves: moves + 1 };
}

/** Below 0, a limit says that the line must be dead. */
function oneFewer(limit: number): number {
  return limit === NO_LIMIT ? limit : Math.max(-1, limit - 1);
}
