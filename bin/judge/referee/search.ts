import { type Miss, missOf } from "../result.ts";
import { linesIn, type Run } from "../run.ts";
import { runPatiently, type Solution } from "../solution.ts";
import { alone, type Batch, type Games } from "./games.ts";

export interface Finding {
  readonly game: number;
  readonly miss: Miss;
  /** It passes in a process of its own, and fails in one that is given other games too. */
  readonly onlyInCompany: boolean;
}

const GROWTH = 8;
const LARGEST_BATCH = 65_536;
const PIECES = 48;

/**
 * Finds the first game that a solution fails. A process for each would take hours, so games go in batches.
 * A whole batch gets the time of one case: no slow case can hide in it, and nothing depends on when the
 * solution flushes its output. A batch that goes wrong is split until one game is to blame.
 */
export class Search {
  private secondsSpent = 0;

  constructor(
    private readonly games: Games,
    private readonly solution: Solution,
    private readonly seconds: number,
  ) {}

  async firstFailure(onProgress: (done: number) => void): Promise<Finding | undefined> {
    const count = this.games.positions.length;
    let startUp = Number.POSITIVE_INFINITY;
    for (let from = 0, size = 1; from < count; ) {
      onProgress(from);
      const before = this.secondsSpent;
      const finding = await this.tryBatch({ from, to: Math.min(from + size, count) });
      if (finding) return finding;
      from += size;

      // The next batch aims at half of the time that starting a process leaves.
      const spent = this.secondsSpent - before;
      startUp = Math.min(startUp, spent);
      const growth = Math.min(GROWTH, (this.seconds - startUp) / 2 / (spent - startUp));
      size = Math.max(1, Math.min(Math.ceil(size * growth), LARGEST_BATCH));
    }
    return undefined;
  }

  private async tryBatch(batch: Batch): Promise<Finding | undefined> {
    const size = batch.to - batch.from;
    if (size === 1) return this.tryAlone(batch.from);
    const run = await this.run(batch);
    const suspect = this.firstMiss(batch, run);
    if (suspect === undefined) return undefined;
    const hasLineForEachGame = run.fault === undefined && linesIn(run.stdout).length === size;
    if (hasLineForEachGame) return (await this.tryAlone(suspect.game)) ?? suspect;

    // A crash tends to come just where the verdicts stop. A line too few or too many could be anywhere.
    const pieces = run.fault
      ? [alone(suspect.game), ...piecesOf({ ...batch, from: suspect.game + 1 })]
      : piecesOf(batch);
    const before = this.secondsSpent;
    for (const piece of pieces) {
      const finding = await this.tryBatch(piece);
      if (finding) return finding;
    }
    // Every piece passed. Either the batch was only too long for its time, or it fails as a whole.
    const ample = Math.ceil(2 * (this.seconds + this.secondsSpent - before));
    return this.firstMiss(batch, await this.run(batch, ample));
  }

  private async tryAlone(game: number): Promise<Finding | undefined> {
    const miss = this.missOn(game, await this.run(alone(game)));
    return miss && { game, miss, onlyInCompany: false };
  }

  /** The first game that lacks its right verdict. If none does, the last answers for a fault or a further line. */
  private firstMiss({ from, to }: Batch, run: Run): Finding | undefined {
    const verdicts = linesIn(run.stdout);
    let game = from;
    while (game < to - 1 && verdicts[game - from] === this.games.positions[game].verdict) game++;
    const answer = verdicts.slice(game - from, game < to - 1 ? game - from + 1 : undefined);
    const miss = this.missOn(game, { ...run, stdout: answer.join("\n") });
    return miss && { game, miss, onlyInCompany: true };
  }

  private missOn(game: number, run: Run): Miss | undefined {
    const input = String(this.games.input(alone(game))).trimEnd();
    return missOf(run, input, this.games.positions[game].verdict);
  }

  private async run(batch: Batch, seconds = this.seconds): Promise<Run> {
    const isAlone = batch.to === batch.from + 1;
    const options = { input: this.games.input(batch), seconds, quiet: !isAlone };
    const done = await (isAlone ? runPatiently(this.solution, options) : this.solution(options));
    this.secondsSpent += done.seconds;
    return done;
  }
}

function* piecesOf({ from, to }: Batch): Generator<Batch> {
  const size = Math.ceil((to - from) / PIECES);
  for (let next = from; next < to; next += size) yield { from: next, to: Math.min(next + size, to) };
}
