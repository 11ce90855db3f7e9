import { referee } from "../../lib/index.ts";
import { seededRandom } from "../../lib/random.ts";
import type { Contestant, Opening } from "./contestants.ts";

export interface Played extends Opening {
  /** The first contestant's share of the point. */
  readonly score: number;
  /** For each contestant, how long each of its moves took. */
  readonly milliseconds: number[][];
}

/** Plays each opening twice, with colours swapped, until there are `count` games. Without `swaps`, the first is Black. */
export async function* playMatch(
  contestants: readonly Contestant[],
  openings: readonly Opening[],
  count: number,
  swaps = true,
): AsyncIterable<Played> {
  for (let number = 0; number < count; number++) {
    const { rows, cols, k, rule, overline, moves } =
      openings[(swaps ? number >> 1 : number) % openings.length];
    const black = swaps ? number % 2 : 0;
    const game = { rows, cols, k, rule, overline, moves: [...moves] };
    const milliseconds: number[][] = [[], []];
    for (const contestant of contestants) await contestant.newGame(game);
    let verdict = "Pending";
    while (verdict === "Pending") {
      const mover = (game.moves.length + black) % 2;
      await contestants[mover].ready?.();
      const start = performance.now();
      game.moves.push(await contestants[mover].move(game, number));
      milliseconds[mover].push(performance.now() - start);
      ({ verdict } = referee(game));
    }
    const score = verdict === "Draw" ? 0.5 : Number(verdict === "AB"[black]);
    yield { ...game, score, milliseconds };
  }
}

/** Openings of up to four marks near the centre. They need not be fair, since each is played from both sides. */
export function randomOpenings(side: number, k: number, count: number): Opening[] {
  const random = seededRandom([side, k]);
  const span = Math.min(side, 7);
  const near = (): number => ((side - span) >> 1) + random(span);
  return Array.from({ length: count }, () => {
    const cells = Array.from({ length: Math.min(4, side - 2) }, () => near() * side + near());
    return {
      rows: side,
      cols: side,
      k,
      moves: [...new Set(cells)].map((cell) => [Math.floor(cell / side), cell % side]),
    };
  });
}

/** The first contestant's score, with the margin of its 95% interval, and its wins, draws and losses. */
export function summary(games: readonly Played[]): string {
  const scores = games.map(({ score }) => score);
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  const variance = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / scores.length;
  const margin = 1.96 * Math.sqrt(variance / scores.length);
  const [won, drawn, lost] = [1, 0.5, 0].map((result) => scores.filter((score) => score === result).length);
  return `${(100 * mean).toFixed(1)}% ± ${(100 * margin).toFixed(1)} (${won} won, ${drawn} drawn, ${lost} lost)`;
}
