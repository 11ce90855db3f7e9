import {
  COMBINATION_COUNT,
  combinationIn,
  combinations,
  THREAT_COUNT,
} from "../lib/game/engine/board/shape-combinations.ts";
import { TWO } from "../lib/game/engine/board/shapes.ts";
import { edgeNumber, offsetNumber } from "../lib/game/engine/play/order.ts";
import type { Player } from "../lib/game/engine/play/player.ts";
import { expectation, MOST_LIKELY } from "../lib/game/engine/play/score.ts";
import { FARTHEST } from "../lib/game/engine/play/weights.ts";
import { type Game, isOpen, type Note } from "./self-play.ts";

/** A position, and the share of the point that its mover should expect. */
export interface ScoreLesson {
  /** 0 if the mover began the game. */
  readonly side: number;
  /** Pairs of a combination and its count: the mover's up to `split`, then the opponent's. */
  readonly counts: Uint16Array;
  readonly split: number;
  readonly threats: number;
  readonly target: number;
}

/** A position's candidates, with the chosen one first. */
export interface MoveLesson {
  readonly side: number;
  /** For each: its place in `ownMove`, `otherMove`, `lastMove`, `moveBefore` and `edge`. */
  readonly features: Uint16Array;
}

export const MOVE_FEATURES = 5;

/** How much of a position's target comes from later in its game, and not from its own search. */
const HINDSIGHT = 0.6;
/** A request's board comes with no order of moves, so one lesson in this many hides the last two. */
const HIDE_ORDER_EVERY = 8;
const FAR = offsetNumber(FARTHEST, 0);

/** Combinations with no two in them fill the empty part of a board. They are worth 0, so its size does not matter. */
export const IS_COUNTED: readonly boolean[] = combinations().map((shapes) => shapes[3] >= TWO);

/** Calls `learn` at each noted position of the games that the search would evaluate, with its target. */
function replay(
  games: readonly Game[],
  player: Player,
  learn: (player: Player, note: Note, target: number) => void,
): void {
  for (const { moves, notes, result } of games) {
    for (const cell of moves) player.play(cell);
    let outcome = result;
    for (const note of notes.toReversed()) {
      while (player.board.depth > note.ply) player.undo();
      for (const cell of note.detour) player.play(cell);
      let target = expectation(note.score);
      if (note.detour.length === 0) {
        if (Math.abs(note.score) <= MOST_LIKELY)
          target += HINDSIGHT * ((note.ply & 1 ? 1 - outcome : outcome) - target);
        outcome = note.ply & 1 ? 1 - target : target;
      }
      if (isOpen(player)) learn(player, note, target);
    }
    while (player.board.depth > 0) player.undo();
  }
}

export function scoreLessons(games: readonly Game[], player: Player): ScoreLesson[] {
  const lessons: ScoreLesson[] = [];
  const tally = new Uint16Array(COMBINATION_COUNT);
  replay(games, player, ({ board, side }, _, target) => {
    const [own, other] = [side, side ^ 1].map((owner) => {
      const seen: number[] = [];
      for (let spot = owner; spot < board.outlooks.length; spot += 2) {
        const combination = combinationIn(board.outlooks[spot]);
        if (IS_COUNTED[combination] && tally[combination]++ === 0) seen.push(combination);
      }
      const pairs: number[] = [];
      for (const combination of seen) {
        pairs.push(combination, tally[combination]);
        tally[combination] = 0;
      }
      return pairs;
    });
    const threats = THREAT_COUNT * board.topThreat(side) + board.topThreat(side ^ 1);
    lessons.push({ side, counts: new Uint16Array(own.concat(other)), split: own.length, threats, target });
  });
  return lessons;
}

export function moveLessons(games: readonly Game[], player: Player): MoveLesson[] {
  const lessons: MoveLesson[] = [];
  const { rows, cols } = player.board.rules;
  replay(games, player, (_, note) => {
    // In a lost position no move is better than another.
    if (note.score <= -MOST_LIKELY) return;
    const { board, side } = player;
    const { cells, isDefence } = player.candidates();
    const first = isDefence ? COMBINATION_COUNT : 0;
    const others = cells.filter((cell) => cell !== note.cell);
    const offset = (cell: number, pliesAgo: number): number => {
      const earlier = board.history[board.depth - pliesAgo];
      if (earlier === undefined || lessons.length % HIDE_ORDER_EVERY === 0) return FAR;
      return offsetNumber(
        Math.floor(cell / cols) - Math.floor(earlier / cols),
        (cell % cols) - (earlier % cols),
      );
    };
    const features = new Uint16Array(MOVE_FEATURES * (others.length + 1));
    [note.cell, ...others].forEach((cell, index) => {
      const at = MOVE_FEATURES * index;
      features[at] = first + combinationIn(board.outlooks[2 * cell + side]);
      features[at + 1] = first + combinationIn(board.outlooks[2 * cell + (side ^ 1)]);
      features[at + 2] = offset(cell, 1);
      features[at + 3] = offset(cell, 2);
      features[at + 4] = edgeNumber(rows, cols, cell);
    });
    lessons.push({ side, features });
  });
  return lessons;
}
