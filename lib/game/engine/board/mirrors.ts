import type { Rules } from "../../position.ts";
import { orientations } from "../../symmetry.ts";
import type { LineBoard } from "./line-board.ts";

/** The rotations and reflections that leave the position as it is. Moves that one of them swaps are alike. */
export class Mirrors {
  /** The maps that `find` last found, each from a cell to its image. */
  readonly found: Uint16Array[] = [];
  /** Every rotation and reflection of the board but the identity, whatever is marked on it. */
  readonly all: Uint16Array[];
  private readonly board: LineBoard;

  constructor(rules: Rules, board: LineBoard) {
    this.all = orientations(rules)
      .filter(({ rows }) => rows === rules.rows)
      .map(({ source }) => source)
      .filter((images) => images.some((image, cell) => image !== cell));
    this.board = board;
  }

  find(): void {
    const { owners, history, depth } = this.board;
    if (this.found.length > 0) this.found.length = 0;
    for (const images of this.all) {
      let ply = depth - 1;
      while (ply >= 0 && owners[images[history[ply]]] === owners[history[ply]]) ply--;
      if (ply < 0) this.found.push(images);
    }
  }

  /** Whether a map takes `cell` to another of the `candidates`. */
  repeats(cell: number, candidates: Uint8Array): boolean {
    for (const images of this.found) if (images[cell] !== cell && candidates[images[cell]] !== 0) return true;
    return false;
  }
}
