import type { Side } from "../board/line-board.ts";
import { CHANGE, type ShapeBoard } from "../board/shape-board.ts";
import { COMBINATION_COUNT, combinationIn, THREAT_COUNT } from "../board/shape-combinations.ts";
import { shortOfWinning } from "./score.ts";
import { HIDDEN, PRECISION, SCORE_PER_DOUBLING, type Weights, WIDTH } from "./weights.ts";

/*
 * A double adds whole numbers exactly up to 2^53, so each holds three of a side's twelve sums, 17 bits apart.
 * That makes a change to one cell four additions.
 */
const WORDS = WIDTH / 3;
const LANE = 2 ** 17;
const INPUTS = 2 * WIDTH;

/** The evaluation's weights, laid out for speed. It holds no position, so one serves every search. */
export class Network {
  readonly embedding = new Float64Array(WORDS * COMBINATION_COUNT);
  readonly hidden = new Float64Array(HIDDEN * INPUTS);
  readonly hiddenBias = new Float64Array(HIDDEN);
  readonly output = new Float64Array(HIDDEN);
  readonly direct = new Float64Array(INPUTS);
  readonly threats = new Float64Array(THREAT_COUNT * THREAT_COUNT);

  constructor(weights: Weights) {
    const { embedding } = weights;
    for (let word = 0; word < this.embedding.length; word++) {
      this.embedding[word] =
        embedding[3 * word] + LANE * (embedding[3 * word + 1] + LANE * embedding[3 * word + 2]);
    }
    for (const part of ["hidden", "hiddenBias", "output", "direct", "threats"] as const) {
      this[part].set(weights[part].map((weight) => weight / PRECISION));
    }
  }
}

/** Scores a position without search. It catches up from the board's log, so moves cost it nothing until then. */
export class Evaluation {
  private readonly board: ShapeBoard;
  /** For each side: the embedding of its cells, and the rest for when it is to move. */
  private readonly networks: readonly Network[];
  /** Each side's sums at each depth, and the key of the position that they are for. */
  private readonly sums: Float64Array;
  private readonly keys: Int32Array;
  private readonly inputs = new Float64Array(INPUTS);

  constructor(board: ShapeBoard, networks: readonly Network[]) {
    this.board = board;
    this.networks = networks;
    this.sums = new Float64Array(2 * WORDS * (board.cellCount + 1));
    this.keys = new Int32Array(board.cellCount + 1);
    this.addChanges(0, 0);
  }

  /** For `side`, which is to move. */
  score(side: Side): number {
    const { board, inputs } = this;
    const { hidden, hiddenBias, output, direct, threats } = this.networks[side];
    this.catchUp();
    this.unpack(side, 0);
    this.unpack(side ^ 1, WIDTH);
    let score = threats[THREAT_COUNT * board.topThreat(side) + board.topThreat(side ^ 1)];
    for (let input = 0; input < INPUTS; input++) score += direct[input] * inputs[input];
    // Four units at a time, so that each input is loaded once for all four.
    for (let unit = 0; unit < HIDDEN; unit += 4) {
      let a = hiddenBias[unit];
      let b = hiddenBias[unit + 1];
      let c = hiddenBias[unit + 2];
      let d = hiddenBias[unit + 3];
      for (let input = 0, at = unit * INPUTS; input < INPUTS; input++, at++) {
        const value = inputs[input];
        a += value * hidden[at];
        b += value * hidden[at + INPUTS];
        c += value * hidden[at + 2 * INPUTS];
        d += value * hidden[at + 3 * INPUTS];
      }
      score += output[unit] * positive(a) + output[unit + 1] * positive(b);
      score += output[unit + 2] * positive(c) + output[unit + 3] * positive(d);
    }
    return shortOfWinning((score * SCORE_PER_DOUBLING) | 0);
  }

  private catchUp(): void {
    const { board, sums, keys } = this;
    let depth = board.depth;
    while (depth > 0 && keys[depth] !== board.keys[2 * depth]) depth--;
    while (depth < board.depth) {
      depth++;
      for (let at = 2 * WORDS * depth, end = at + 2 * WORDS; at < end; at++) sums[at] = sums[at - 2 * WORDS];
      this.addChanges(depth, board.logEnds[depth - 1]);
      keys[depth] = board.keys[2 * depth];
    }
  }

  private addChanges(depth: number, start: number): void {
    const { sums } = this;
    const { log, logEnds } = this.board;
    // A move changes one side's outlooks and then the other's, so each run of them is added up apart.
    for (let at = start, end = logEnds[depth]; at < end; ) {
      const side = log[at] & 1;
      const { embedding } = this.networks[side];
      const sum = WORDS * (2 * depth + side);
      let a = sums[sum];
      let b = sums[sum + 1];
      let c = sums[sum + 2];
      let d = sums[sum + 3];
      for (; at < end && (log[at] & 1) === side; at += CHANGE) {
        const before = WORDS * combinationIn(log[at + 1]);
        const after = WORDS * combinationIn(log[at + 2]);
        a += embedding[after] - embedding[before];
        b += embedding[after + 1] - embedding[before + 1];
        c += embedding[after + 2] - embedding[before + 2];
        d += embedding[after + 3] - embedding[before + 3];
      }
      sums[sum] = a;
      sums[sum + 1] = b;
      sums[sum + 2] = c;
      sums[sum + 3] = d;
    }
  }

  private unpack(side: Side, first: number): void {
    const { sums, inputs } = this;
    for (let word = 0, at = first; word < WORDS; word++, at += 3) {
      const all = sums[WORDS * (2 * this.board.depth + side) + word];
      const upper = Math.floor(all / LANE + 0.5);
      const top = Math.floor(upper / LANE + 0.5);
      inputs[at] = (all - upper * LANE) / PRECISION;
      inputs[at + 1] = (upper - top * LANE) / PRECISION;
      inputs[at + 2] = top / PRECISION;
    }
  }
}

/** The greater of `value` and 0, without a branch. */
function positive(value: number): number {
  return (value + Math.abs(value)) / 2;
}
