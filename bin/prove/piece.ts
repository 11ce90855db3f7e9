import { type Reference, Steps } from "../../lib/game/certificate/format.ts";
import { type Grid, OWN, THEIRS, withMark } from "../../lib/game/certificate/grid.ts";
import { Holds } from "../../lib/game/certificate/holds.ts";
import { Positions } from "../../lib/game/certificate/positions.ts";
import type { Zone } from "../../lib/game/certificate/zones.ts";
import type { Finding, Piece, PieceQuestion } from "../../lib/game/engine/index.ts";

/** 0 is the player to move in the claim, and 1 the other. */
export type Player = 0 | 1;

/** A question about a position with `player` to move, or about those in which the opponent has one of `cells` too. */
export interface Task extends Omit<PieceQuestion, "board"> {
  readonly player: Player;
  /** As the checker sees it for that player. */
  readonly board: Uint8Array;
}

/** A strategy in a piece that has passed the checker. */
export interface Strategy {
  /** The name under which the piece is saved. */
  readonly piece: string;
  readonly reference: Reference | null;
  /** The most moves that it needs to win, or `NO_WIN` if it only holds. */
  readonly moves: number;
  readonly zone?: Zone;
}

/** Only the strategy is proven. The rest is hearsay, which steers the search and can never end up in a certificate. */
export interface Result extends Omit<Finding, "strategy"> {
  readonly strategy?: Strategy;
}

/** Checks each of a piece's strategies in its position, and throws unless all hold. */
export function checkPiece(grid: Grid, name: string, { board, cells }: Task, piece: Piece): Result[] {
  const { rows, cols, k } = grid;
  const findings = piece.findings.slice(0, Math.max(1, cells.length));
  if (!Number.isFinite(piece.work)) throw new Error("It does not say its work.");
  const isGuess = ([cell, score]: readonly number[]): boolean =>
    Number.isInteger(cell) && Math.abs(score) < 1e4;
  if (findings.length === 0 || !findings.every(({ guesses = [] }) => guesses.every(isGuess))) {
    throw new Error("It does not answer what was asked.");
  }
  // The form of the steps depends only on the board's size, and the last but one tells which of them are wanted.
  const size = {
    certificate: 1,
    rows,
    cols,
    k,
    rule: "freestyle",
    board: Array(rows).fill(".".repeat(cols)),
  };
  const wanted = findings.flatMap(({ strategy }) => (strategy ? [[0, strategy]] : []));
  const steps = new Steps([
    JSON.stringify({ ...size, first: "A", next: "A", outcome: "draw", plies: null }),
    ...piece.steps.split("\n"),
    JSON.stringify(["replies", null, wanted]),
    '["proof",0,null,null]',
  ]);
  const positions = new Positions(steps, grid, new Holds(steps, rows, cols));
  return findings.map(({ outcome, guesses, strategy: reference }, at) => {
    if (reference === undefined) return { outcome, guesses };
    const moves = positions.check(
      reference,
      cells.length === 0 ? board : withMark(board, cells[at], THEIRS),
      OWN,
      1,
    );
    const hasZone = typeof reference === "number" && steps.step(reference)[0] !== "move";
    return {
      outcome,
      guesses,
      strategy: { piece: name, reference, moves, zone: hasZone ? positions.zoneOf(reference) : undefined },
    };
  });
}
