// What can be done to a game, as functions from one state to the next.

import type { Cell, Effort } from "../../lib/index.ts";
import type { Proof } from "../proof/proof.ts";
import { CLASSIC, type Game, moverAfter, newGame, type Player, type Standing, standingOf } from "./game.ts";
import { type Line, startsWith, withLine } from "./line.ts";

export interface Settings {
  /** The opponent's, from 1 to 10, or 0 for none. */
  readonly level: number;
  /** The side that the person plays against an opponent. */
  readonly side: Player;
  readonly hints: "values" | "continuation" | "none";
  readonly effort: Effort;
  /** Whether marks carry their moves' numbers. */
  readonly numbers: boolean;
}

/** What a click puts on a board that is being set up. */
export type Brush = "X" | "O" | ".";

export interface Play extends Settings {
  /** The game as played. */
  readonly game: Game;
  /** Whether it was loaded or has ended, so that any other move starts a side line. */
  readonly kept: boolean;
  readonly sideLines: readonly Line[];
  /** The line that Undo and Redo follow: the very `game.moves`, or one of `sideLines`. */
  readonly line: Line;
  /** How many of its moves are on the board. */
  readonly shown: number;
  /** How many were, when the game was last left for a side line. */
  readonly leftAt: number;
  /** Whether the opponent is asked to move here, though this is not the end of a line that can grow. */
  readonly invited: boolean;
  readonly review: boolean;
  /** While one is open, it is the opponent. No link holds it. */
  readonly proof?: Proof;
  /** Only while a position is being set up. */
  readonly brush?: Brush;
  /** Makes the opponent vary from game to game. */
  readonly seed: number;
}

export const BEST_LEVEL = 10;

export const DEFAULTS: Settings = { level: 0, side: "A", hints: "values", effort: "normal", numbers: false };

export const FIRST_PLAY = begun(DEFAULTS, newGame(CLASSIC));

export function begun({ level, side, hints, effort, numbers }: Settings, game: Game): Play {
  const { moves } = game;
  return {
    ...{ level, side, hints, effort, numbers },
    ...{ game, sideLines: [], line: moves, shown: moves.length, leftAt: moves.length },
    kept: moves.length > 0 && standingOf(game).over,
    invited: false,
    review: false,
    seed: Math.floor(Math.random() * 10_000),
  };
}

/** A game from elsewhere is reviewed, and the person has the next move. */
export function loaded(settings: Settings, game: Game): Play {
  const { turn, over } = standingOf(game);
  const side = over ? settings.side : turn;
  return { ...begun(settings, game), side, kept: canBeReviewed(game), review: canBeReviewed(game) };
}

export function canBeReviewed({ moves }: Game): boolean {
  return moves.length > 0;
}

/** The moves on the board. */
export function pathOf({ line, shown }: Play): Line {
  return line.slice(0, shown);
}

export function shownGame(play: Play): Game {
  return { ...play.game, moves: pathOf(play) };
}

export function shownStanding(play: Play): Standing {
  return standingOf(shownGame(play));
}

export function isAtEnd({ line, shown }: Play): boolean {
  return shown === line.length;
}

export function isInSideLine({ game, line }: Play): boolean {
  return line !== game.moves;
}

function isFixed({ kept, review, proof }: Play): boolean {
  return kept || review || proof !== undefined;
}

export function isOpponentsTurn(play: Play): boolean {
  const { turn, over } = shownStanding(play);
  const { level, side, proof, brush } = play;
  return (level > 0 || proof !== undefined) && turn !== (proof?.challenger ?? side) && !over && !brush;
}

/** Unless invited, the opponent only adds to a line, so looking through the tree changes nothing. */
export function awaitsOpponent(play: Play): boolean {
  const canGrow = isAtEnd(play) && (isInSideLine(play) || !isFixed(play));
  return (play.invited || canGrow || play.proof !== undefined) && isOpponentsTurn(play);
}

/** Leaving the positions that follow a proof's closes it. */
export function showing(play: Play, shown: number, line = play.line): Play {
  const proof = play.proof && startsWith(line.slice(0, shown), play.proof.root) ? play.proof : undefined;
  const leftAt = isInSideLine(play) ? play.leftAt : play.shown;
  return { ...play, line, shown, leftAt, proof, invited: false };
}

/**
 * Goes to the end of `path`, which is added to the tree if it is new. In a game that is still being played it
 * becomes the game, and moves that were taken back stay as a side line.
 */
export function visited(play: Play, path: Line): Play {
  const { game, line, sideLines } = play;
  const known = [game.moves, line, ...sideLines].find((each) => startsWith(each, path));
  if (known) return showing(play, path.length, known);
  if (isFixed(play)) return { ...showing(play, path.length, path), sideLines: withLine(sideLines, path) };
  return withGame(play, path);
}

/** Makes `moves` the game, and keeps every other line. If they end it, its review opens. */
export function withGame(play: Play, moves: Line): Play {
  const game = { ...play.game, moves };
  const sideLines = withLine(play.sideLines, play.game.moves).filter((each) => !startsWith(moves, each));
  const { over } = standingOf(game);
  return { ...showing(play, moves.length, moves), game, sideLines, kept: over, review: over };
}

/**
 * The person makes the last move of `path`, and so plays that side. An opponent takes the other, and repeats
 * its answer if the tree has one.
 */
export function played(play: Play, path: Line): Play {
  if (play.level === 0 || play.proof) return visited(play, path);
  const next = { ...visited(play, path), side: moverAt(play.game, path.length - 1) };
  return isAtEnd(next) ? { ...next, invited: true } : showing(next, next.shown + 1);
}

export function after(play: Play, move: Cell): Line {
  return [...pathOf(play), move];
}

/** Who makes the move with this index. */
export function moverAt(game: Game, index: number): Player {
  return moverAfter(standingOf({ ...game, moves: [] }).turn, index);
}

export function stepped(play: Play, step: 1 | -1): Play {
  const shown = play.shown + step;
  return shown >= (play.proof?.root.length ?? 0) && shown <= play.line.length ? showing(play, shown) : play;
}

/** Goes a move back or on. Against an opponent it stops only at the person's turns, and at the line's end. */
export function steppedToTurn(play: Play, step: 1 | -1): Play {
  const next = stepped(play, step);
  if (next === play || !isOpponentsTurn(next) || isAtEnd(next)) return next;
  const further = stepped(next, step);
  return further === next ? play : further;
}

export function backToGame(play: Play): Play {
  const { moves } = play.game;
  const closed = { ...play, proof: undefined };
  return showing(closed, isFixed(closed) ? Math.min(play.leftAt, moves.length) : moves.length, moves);
}

/** A game that is still being played goes on where it was, after its review. */
export function withReview(play: Play, review: boolean): Play {
  const next = { ...play, review, proof: undefined };
  return (review ? isInSideLine(play) : !play.kept) ? backToGame(next) : next;
}
