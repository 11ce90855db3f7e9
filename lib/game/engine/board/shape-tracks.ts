import type { Rules } from "../../position.ts";
import type { Side } from "./line-board.ts";

/**
 * The marks along every row, column and diagonal. Each such *track* is at most 32 cells, so it is one word
 * for each side, with a bit for each place on it.
 */
export class ShapeTracks {
  /** How far away a mark can change a cell's shape. */
  readonly reach: number;
  private readonly tracks: Uint8Array;
  private readonly places: Uint8Array;
  private readonly extents = new Int32Array(256);
  private readonly words = new Int32Array(512);

  constructor({ rows, cols, k, rule }: Rules) {
    this.reach = Math.min(31, rule.overlineWinners.length === 2 ? k - 1 : k);
    this.tracks = new Uint8Array(4 * rows * cols);
    this.places = new Uint8Array(4 * rows * cols);
    for (let row = 0, at = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++, at += 4) {
        // In the order of `DIRECTIONS`.
        this.tracks.set([row, 64 + row + col, 128 + col, 192 + row - col + 31], at);
        this.places.set([col, row, row, row], at);
      }
    }
    this.tracks.forEach((track, at) => {
      this.extents[track] |= 1 << this.places[at];
    });
  }

  trackOf(cell: number, direction: number): number {
    return this.tracks[4 * cell + direction];
  }

  placeOf(cell: number, direction: number): number {
    return this.places[4 * cell + direction];
  }

  /** Row `n` is track `n`. */
  marks(track: number, side: Side): number {
    return this.words[2 * track + side];
  }

  /** The places that are empty or hold a mark of `side`. */
  free(track: number, side: Side): number {
    return this.extents[track] & ~this.words[2 * track + (side ^ 1)];
  }

  toggle(cell: number, side: Side): void {
    for (let at = 4 * cell; at < 4 * cell + 4; at++)
      this.words[2 * this.tracks[at] + side] ^= 1 << this.places[at];
  }

  /** Whether two cells are on one track, and within reach of each other. */
  areNear(cell: number, other: number): boolean {
    const { tracks, places } = this;
    for (let at = 4 * cell, otherAt = 4 * other; at < 4 * cell + 4; at++, otherAt++) {
      if (tracks[at] === tracks[otherAt]) return Math.abs(places[at] - places[otherAt]) <= this.reach;
    }
    return false;
  }

  /** The free places within reach of `place`, up to the first on either side that is not free. */
  inSight(free: number, place: number): number {
    const behind = Math.clz32(~((free << (31 - place)) << 1) | (1 << (31 - this.reach)));
    const stops = ~((free >>> place) >>> 1) | (1 << this.reach);
    return (((1 << behind) - 1) << (place - behind)) | (((~stops & (stops - 1)) << place) << 1);
  }
}
