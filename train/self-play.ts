import { FORK, WINNING } from "../lib/game/engine/board/shape-combinations.ts";
import type { Knowledge } from "../lib/game/engine/play/knowledge.ts";
import { Player } from "../lib/game/engine/play/player.ts";
import { MOST_LIKELY } from "../lib/game/engine/play/score.ts";
import { SCORE_PER_DOUBLING } from "../lib/game/engine/play/weights.ts";
import { WorkMeter } from "../lib/game/engine/work.ts";
import type { Board } from "../lib/game/position.ts";
import { boardWith } from "../lib/game/position.ts";
import { FREESTYLE, type RuleSet } from "../lib/game/rules/index.ts";
import type { Random } from "../lib/random.ts";

const SIDE = 15;
export const GOMOKU: Board = boardWith({ rows: SIDE, cols: SIDE, k: 5, rule: FREESTYLE });

/** What a search made of the position after a game's first `ply` moves and then those of `detour`. */
export interface Note {
  readonly ply: number;
  readonly detour: number[];
  readonly cell: number;
  readonly score: number;
}

export interface Game {
  readonly moves: number[];
  readonly notes: Note[];
  /** The first player's share of the point. */
  readonly result: number;
}

/** A game this long is called a draw. */
const LONGEST_GAME = 140;
const MEMORY_WORK = 32e6;
const OPENING_WORK = 600_000;
/** A search meets far worse moves than a game does, so one position in this many is also left by a few. */
const DETOUR_EVERY = 2;
const DETOUR_SHARE = 0.3;

export function newPlayer(rule: RuleSet, knowledge: Knowledge): Player {
  return new Player({ ...GOMOKU, rule }, new WorkMeter(), MEMORY_WORK, knowledge);
}

/** A few marks close together, anywhere on the board, after which a short search favours neither side much. */
export function balancedOpening(rule: RuleSet, knowledge: Knowledge, random: Random): number[] {
  const player = newPlayer(rule, knowledge);
  for (;;) {
    const span = 4 + random(6);
    const corner = SIDE * random(SIDE + 1 - span) + random(SIDE + 1 - span);
    const cells = Array.from({ length: 1 + random(7) }, () => corner + SIDE * random(span) + random(span));
    const opening = [...new Set(cells)];
    for (const cell of opening) player.play(cell);
    const { score } = player.best(OPENING_WORK);
    for (const _ of opening) player.undo();
    if (Math.abs(score) < SCORE_PER_DOUBLING * (1 + random(3) / 2)) return opening;
  }
}

/** Plays an opening out, with `work` for each move. With `random`, it also notes detours from the game. */
export function playGame(
  rule: RuleSet,
  sides: readonly Knowledge[],
  opening: number[],
  work: number,
  random?: Random,
): Game {
  const players = sides.map((knowledge) => newPlayer(rule, knowledge));
  const moves: number[] = [];
  const notes: Note[] = [];
  for (let ply = 0; ply < LONGEST_GAME; ply++) {
    const player = players[ply & 1];
    let cell = opening[ply];
    if (ply >= opening.length) {
      if (player.board.count(player.side, WINNING) > 0) return { moves, notes, result: 1 - (ply & 1) };
      const best = player.best(player.board.count(player.side ^ 1, WINNING) > 0 ? work / 8 : work);
      cell = best.cell;
      notes.push({ ply, detour: [], cell, score: best.score });
      if (random?.(DETOUR_EVERY) === 0 && Math.abs(best.score) < MOST_LIKELY) {
        notes.push(...noteDetour(player, work * DETOUR_SHARE, random));
      }
    }
    moves.push(cell);
    for (const each of players) each.play(cell);
  }
  return { moves, notes, result: 0.5 };
}

/** Whether the search would ask the evaluation about the position. */
export function isOpen({ board, side, search }: Player): boolean {
  const counts = board.count(side, WINNING) + board.count(side ^ 1, WINNING) + board.count(side, FORK);
  return counts === 0 && search.probe.find(side) === 0;
}

/** Plays a few moves at random, the likelier ones more often, and searches the position that they reach. */
function noteDetour(player: Player, work: number, random: Random): Note[] {
  const { board } = player;
  const ply = board.depth;
  const detour: number[] = [];
  const play = (cell: number): void => {
    detour.push(cell);
    player.play(cell);
  };
  for (let left = 1 + random(4); left > 0 && isOpen(player); left--) {
    const guesses = player.shortlist();
    play(guesses[random(1 + random(Math.min(20, guesses.length)))].cell);
    if (board.count(player.side ^ 1, WINNING) !== 1) continue;
    const block = board.cellWith(player.side ^ 1, WINNING, 0);
    if (!player.search.probe.fouls.forbid(block, player.side)) play(block);
  }
  const best = detour.length > 0 && isOpen(player) ? [player.best(work)] : [];
  for (const _ of detour) player.undo();
  return best.map(({ cell, score }) => ({ ply, detour, cell, score }));
}
