import { scramble } from "../../../random.ts";
import type { Geometry } from "./geometry.ts";

const WORDS = 3;

/**
 * A 96-bit Zobrist hash of the live lines and the marks on them. Nothing else bears on the rest of the game,
 * so positions that differ only in dead cells share a key.
 *
 * That needs harmless marks. Otherwise flanks, fouls and the number of spare moves matter too, so the hash is
 * of every mark and of no line.
 */
export class Key {
  readonly words = new Int32Array(WORDS);
  private readonly ofLines: Int32Array;
  private readonly ofCrossings: Int32Array;
  private readonly ofCells: Int32Array;

  constructor({ lineCount, crossings }: Geometry, cellCount: number, marksAreHarmless: boolean) {
    this.ofLines = new Int32Array(WORDS * lineCount);
    this.ofCrossings = new Int32Array(2 * WORDS * crossings.length);
    this.ofCells = new Int32Array(marksAreHarmless ? 0 : 2 * WORDS * cellCount);
    // Words that stay zero hash nothing, which spares the board a test for each line.
    randomize(marksAreHarmless ? this.ofCrossings : this.ofCells, 1);
    if (marksAreHarmless) randomize(this.ofLines, 1 << 24);
  }

  /** A mark on a live line, as `2 * crossing + side`. */
  toggleMark(line: number, mark: number): void {
    const { words, ofLines, ofCrossings } = this;
    for (let word = 0; word < WORDS; word++) {
      const bits = ofCrossings[WORDS * mark + word];
      words[word] ^= bits;
      ofLines[WORDS * line + word] ^= bits;
    }
  }

  /** A line that dies takes its marks out of the key and leaves its own random words there. */
  toggleLine(line: number): void {
    for (let word = 0; word < WORDS; word++) this.words[word] ^= this.ofLines[WORDS * line + word];
  }

  /** A mark that may not be harmless, as `2 * cell + side`. */
  toggleCell(mark: number): void {
    for (let word = 0; word < WORDS; word++) this.words[word] ^= this.ofCells[WORDS * mark + word];
  }
}

function randomize(words: Int32Array, first: number): void {
  for (let at = 0; at < words.length; at++) words[at] = scramble(scramble(first + at));
}
