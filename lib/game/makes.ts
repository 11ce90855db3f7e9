import { type Board, EMPTY, type Mark, opponent } from "./position.ts";
import { foulOf } from "./rules/fouls.ts";
import { overlineWins } from "./rules/rule-set.ts";
import { DIRECTIONS } from "./runs.ts";

/** What a move can make along one direction, strongest first. The names are gomoku's, for any k. */
export const FORMATIONS = ["line", "open_four", "four", "open_three"] as const;

export type Formation = (typeof FORMATIONS)[number];

export interface Effects {
  makes: Formation[];
  stops: Formation[];
}

/** What `mark` makes on an empty cell, and what its opponent would have. A cell that is forbidden needs no stopping. */
export function effectsOf(board: Board, cell: number, mark: Mark): Effects {
  const stops = formationsOf(board, cell, opponent(mark));
  const isOpen = stops.length > 0 && foulOf(board, cell, opponent(mark)) === null;
  return { makes: formationsOf(board, cell, mark), stops: isOpen ? stops : [] };
}

/** One for each direction in which `mark` on the empty `cell` would make any, strongest first. */
export function formationsOf(board: Board, cell: number, mark: Mark): Formation[] {
  const made = withMark(board, cell, mark, () =>
    DIRECTIONS.map(([down, right]) => formationAlong(board, trackThrough(board, cell, down, right), cell)),
  );
  return FORMATIONS.flatMap((formation) => made.filter((other) => other === formation) as Formation[]);
}

function formationAlong(board: Board, track: readonly number[], cell: number): Formation | undefined {
  const { cells, k, rule } = board;
  const mark = cells[cell] as Mark;
  if (track.filter((other) => cells[other] === mark).length < k - 2) return undefined;
  const place = track.indexOf(cell);
  /** The places just beyond each end of the run through the move. */
  const ends = (): number[] =>
    [-1, 1].map((step) => {
      let at = place;
      while (cells[track[at]] === mark) at += step;
      return at;
    });
  const wins = (): boolean => {
    const [before, after] = ends();
    const length = after - before - 1;
    return length === k || (length > k && overlineWins(rule, mark));
  };
  const isEmpty = (other: number): boolean => cells[other] === EMPTY;
  const completions = (): number =>
    ends().filter((at) => isEmpty(track[at]) && withMark(board, track[at], mark, wins)).length;

  if (wins()) return "line";
  const count = completions();
  if (count > 0) return count > 1 ? "open_four" : "four";
  const opens = (other: number): boolean =>
    withMark(board, other, mark, completions) > 1 && foulOf(board, other, mark) === null;
  return track.filter(isEmpty).some(opens) ? "open_three" : undefined;
}

/** The cells in line with `cell`, in order. Those more than k away cannot matter to a run through it. */
function trackThrough({ rows, cols, k }: Board, cell: number, down: number, right: number): number[] {
  const track: number[] = [];
  for (let away = -k; away <= k; away++) {
    const row = Math.floor(cell / cols) + away * down;
    const col = (cell % cols) + away * right;
    if (row >= 0 && row < rows && col >= 0 && col < cols) track.push(row * cols + col);
  }
  return track;
}

function withMark<T>({ cells }: Board, cell: number, mark: Mark, look: () => T): T {
  cells[cell] = mark;
  const seen = look();
  cells[cell] = EMPTY;
  return seen;
}
