import { scramble } from "../../../random.ts";
import { type Board, EMPTY, O, type Rules, X } from "../../position.ts";
import { DIRECTIONS } from "../../runs.ts";
import type { Side } from "./line-board.ts";
import { AS_BLACK, NO_THREAT, outlookOf, SHAPES_MASK, THREAT_COUNT, threatIn } from "./shape-combinations.ts";
import { effectsFor, FLIP_BITS, type ShapeEffects } from "./shape-effects.ts";
import { ShapeTracks } from "./shape-tracks.ts";
import { shapeAt } from "./shapes.ts";

/** An entry of the log is a spot, and its outlook before and after. */
export const CHANGE = 3;

/**
 * The board as a set of empty cells, each with what a mark there would make for either side. A *spot* is a
 * cell for one side: `2 * cell + side`. Spots that threaten something are kept in lists.
 */
export class ShapeBoard {
  readonly rules: Rules;
  /** The side that has renju's fouls, or -1. */
  readonly black: number;
  readonly cellCount: number;
  /** 0 for an empty cell, else its side plus 1. */
  readonly owners: Uint8Array;
  readonly outlooks: Int32Array;
  readonly tracks: ShapeTracks;
  /** The marked cells, in the order that they were played, and how many they are. */
  readonly history: Int32Array;
  depth = 0;
  /** Two words of hash for the position at each depth so far. */
  readonly keys: Int32Array;
  /** Every change since the board was made. Those that led to depth `d` end at `logEnds[d]`. */
  readonly log: Int32Array;
  readonly logEnds: Int32Array;
  /** What a search should charge for a move and its undoing. */
  readonly moveWork: number;

  private logSize = 0;
  private readonly steps: Int32Array;
  private readonly effects: readonly ShapeEffects[];
  private readonly lists: Int16Array;
  private readonly listSizes = new Int32Array(2 * THREAT_COUNT);
  private readonly listPlaces: Int16Array;

  /** X is side 0. */
  constructor(board: Board) {
    const { rows, cols, k, rule } = board;
    const cellCount = rows * cols;
    this.rules = { rows, cols, k, rule };
    this.black = [X, O].indexOf(rule.black ?? EMPTY);
    this.cellCount = cellCount;
    this.owners = new Uint8Array(cellCount);
    this.outlooks = new Int32Array(2 * cellCount);
    this.tracks = new ShapeTracks(this.rules);
    this.history = new Int32Array(cellCount);
    this.keys = new Int32Array(2 * cellCount + 2);
    this.log = new Int32Array(CHANGE * cellCount * (16 * this.tracks.reach + 10));
    this.moveWork = 200 + 50 * this.tracks.reach;
    this.logEnds = new Int32Array(cellCount + 1);
    this.steps = Int32Array.from(DIRECTIONS, ([down, right]) => down * cols + right);
    this.lists = new Int16Array(2 * THREAT_COUNT * cellCount);
    this.listPlaces = new Int16Array(2 * cellCount);
    this.effects = effectsFor(this.rules, this.tracks.reach);
    for (let cell = 0; cell < cellCount; cell++) {
      const outlook = this.emptyOutlook(cell);
      this.change(2 * cell, outlook);
      this.change(2 * cell + 1, outlook);
    }
    this.logEnds[0] = this.logSize;
    board.cells.forEach((mark, cell) => {
      if (mark !== EMPTY) this.play(cell, mark === X ? 0 : 1);
    });
  }

  /** On how many cells `side` would make just this threat. */
  count(side: Side, threat: number): number {
    return this.listSizes[2 * threat + side];
  }

  /** One of those cells. Playing and undoing reorders them. */
  cellWith(side: Side, threat: number, index: number): number {
    return this.lists[(2 * threat + side) * this.cellCount + index];
  }

  /** The most that one mark of `side` could threaten. */
  topThreat(side: Side): number {
    let threat = THREAT_COUNT - 1;
    while (threat > NO_THREAT && this.count(side, threat) === 0) threat--;
    return threat;
  }

  /** How far apart two neighbouring cells are in a direction. */
  step(direction: number): number {
    return this.steps[direction];
  }

  /** One of the two words of the key that a move would lead to. */
  keyAfter(cell: number, side: Side, word: number): number {
    return this.keys[2 * this.depth + word] ^ scramble(4 * cell + 2 * side + word + 1);
  }

  play(cell: number, side: Side): void {
    const { keys, depth, tracks } = this;
    this.owners[cell] = side + 1;
    this.history[depth] = cell;
    keys[2 * depth + 2] = this.keyAfter(cell, side, 0);
    keys[2 * depth + 3] = this.keyAfter(cell, side, 1);
    this.change(2 * cell + side, 0);
    this.reshape(cell, side, 1);
    this.change(2 * cell + (side ^ 1), 0);
    this.reshape(cell, side ^ 1, 0);
    tracks.toggle(cell, side);
    this.logEnds[++this.depth] = this.logSize;
  }

  undo(): void {
    const { log, outlooks } = this;
    const cell = this.history[--this.depth];
    const start = this.logEnds[this.depth];
    for (let at = this.logSize - CHANGE; at >= start; at -= CHANGE) {
      outlooks[log[at]] = log[at + 1];
      if (threatIn(log[at + 1] ^ log[at + 2]) !== 0) this.relist(log[at], log[at + 2], log[at + 1]);
    }
    this.logSize = start;
    this.tracks.toggle(cell, this.owners[cell] - 1);
    this.owners[cell] = 0;
  }

  undoTo(depth: number): void {
    while (this.depth > depth) this.undo();
  }

  private emptyOutlook(cell: number): number {
    const { tracks } = this;
    let shapes = 0;
    for (let direction = 0; direction < 4; direction++) {
      const extent = tracks.free(tracks.trackOf(cell, direction), 0);
      const first = 31 - Math.clz32(extent & -extent);
      const place = tracks.placeOf(cell, direction) - first;
      shapes |= shapeAt(this.effects[0].run, 0, 32 - Math.clz32(extent) - first, place) << (4 * direction);
    }
    return outlookOf(shapes);
  }

  /** Changes the shapes of `side` for a mark on `cell` that is its own (1) or not (0). The hottest loop of all. */
  private reshape(cell: number, side: Side, isOwn: number): void {
    const { tracks, outlooks, log, steps } = this;
    const effects = this.effects[side];
    const { lists } = effects;
    const colour = side === this.black ? AS_BLACK : 0;
    let { logSize } = this;
    for (let direction = 0; direction < 4; direction++) {
      const track = tracks.trackOf(cell, direction);
      const place = tracks.placeOf(cell, direction);
      const stride = 2 * steps[direction];
      let at = effects.find(tracks.marks(track, side), tracks.free(track, side), place, isOwn);
      for (let effect = lists[at]; effect !== 0; effect = lists[++at], logSize += CHANGE) {
        const spot = (2 * cell + side + Math.imul(effect >> FLIP_BITS, stride)) | 0;
        const before = outlooks[spot];
        const after = outlookOf(((before & SHAPES_MASK) | colour) ^ ((effect & 15) << (4 * direction)));
        outlooks[spot] = after;
        log[logSize] = spot;
        log[logSize + 1] = before;
        log[logSize + 2] = after;
        if (threatIn(before ^ after) !== 0) this.relist(spot, before, after);
      }
    }
    this.logSize = logSize;
  }

  private change(spot: number, after: number): void {
    const { log, logSize, outlooks } = this;
    const before = outlooks[spot];
    outlooks[spot] = after;
    log[logSize] = spot;
    log[logSize + 1] = before;
    log[logSize + 2] = after;
    this.logSize = logSize + CHANGE;
    if (threatIn(before ^ after) !== 0) this.relist(spot, before, after);
  }

  private relist(spot: number, before: number, after: number): void {
    const { lists, listSizes, listPlaces, cellCount } = this;
    const side = spot & 1;
    if (threatIn(before) !== NO_THREAT) {
      const list = 2 * threatIn(before) + side;
      const last = lists[list * cellCount + --listSizes[list]];
      lists[list * cellCount + listPlaces[spot]] = last;
      listPlaces[2 * last + side] = listPlaces[spot];
    }
    if (threatIn(after) !== NO_THREAT) {
      const list = 2 * threatIn(after) + side;
      listPlaces[spot] = listSizes[list]++;
      lists[list * cellCount + listPlaces[spot]] = spot >> 1;
    }
  }
}
