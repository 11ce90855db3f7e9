import type { Board } from "../../position.ts";
import type { WorkMeter } from "../work.ts";
import type { Guess } from "./deepening.ts";
import { untaughtKnowledge } from "./knowledge.ts";
import { Player } from "./player.ts";
import { MOST_LIKELY, twoToThe } from "./score.ts";

/** A cell, and how often it is played beside the others. */
export type Chance = readonly [cell: number, weight: number];

interface Skill {
  /** With none, the level goes by the look of each cell alone. */
  readonly work: number;
  /** A move that is rated or scored this much below the best is played half as often. */
  readonly blur: number;
}

/** Levels 1 to 9. */
const SKILLS: readonly Skill[] = [
  { work: 0, blur: 11 },
  { work: 0, blur: 8 },
  { work: 0, blur: 6 },
  { work: 0, blur: 3 },
  { work: 40_000, blur: 120 },
  { work: 80_000, blur: 56 },
  { work: 250_000, blur: 24 },
  { work: 1_000_000, blur: 10 },
  { work: 5_000_000, blur: 3 },
];

const WEIGHT_OF_BEST = 200;

/** What a level from 1 to 9 may play, of the `allowed` cells. */
export function chancesAt(
  level: number,
  board: Board,
  meter: WorkMeter,
  allowed?: readonly number[],
): Chance[] {
  const { work, blur } = SKILLS[level - 1];
  const player = new Player(board, meter, work, work === 0 ? untaughtKnowledge() : undefined);
  const guesses = work === 0 ? glance(player) : player.compare(player.shortlist(allowed), work);
  // Wins differ in score by only their length, which the blur would hide, and the level would never finish one.
  const isWon = work > 0 && guesses[0].score > MOST_LIKELY;
  return guesses
    .filter(({ score }) => !isWon || score === guesses[0].score)
    .map(
      ({ cell, score }): Chance => [
        cell,
        Math.round(WEIGHT_OF_BEST * twoToThe((score - guesses[0].score) / blur)),
      ],
    )
    .filter(([, weight]) => weight > 0);
}

/** Every cell near the marks, scored by its rating. A threat makes a cell stand out, but may be overlooked. */
function glance(player: Player): Guess[] {
  const { candidates } = player.search;
  candidates.listNear();
  return player
    .ordered(player.playable(candidates.toArray()))
    .map((guess) => ({ ...guess, score: guess.rating }));
}
