import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import type { Tuning, Weights } from "../lib/game/engine/play/weights.ts";
import type { Game } from "./self-play.ts";

/** One opening, played from both sides, and the search's constants after it. */
export interface Pair {
  readonly games: Game[];
  readonly tuning: Tuning;
}

/** What a run has done so far, on disk. It can be stopped at any moment, and loses one pair or one fit at most. */
export class Journal {
  private readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
    mkdirSync(folder, { recursive: true });
  }

  pairs(round: number): Pair[] {
    const file = this.file(round, "jsonl");
    if (!existsSync(file)) return [];
    const text = readFileSync(file, "latin1");
    truncateSync(file, text.lastIndexOf("\n") + 1);
    return text
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  }

  addPair(round: number, pair: Pair): void {
    appendFileSync(this.file(round, "jsonl"), `${JSON.stringify(pair)}\n`);
  }

  weights(round: number): Weights[] | undefined {
    const file = this.file(round, "json");
    return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
  }

  setWeights(round: number, weights: readonly Weights[]): void {
    writeFileSync(this.file(round, "part"), JSON.stringify(weights));
    renameSync(this.file(round, "part"), this.file(round, "json"));
  }

  private file(round: number, extension: string): string {
    return join(this.folder, `round-${round + 1}.${extension}`);
  }
}
