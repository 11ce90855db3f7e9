import { combinations } from "../lib/game/engine/board/shape-combinations.ts";
import { SHAPE_COUNT } from "../lib/game/engine/board/shapes.ts";
import type { Random } from "../lib/random.ts";

/** Numbers that are being learned. A lesson reads `values`, and adds to `slopes`. */
export interface Learned {
  readonly values: Float64Array;
  readonly slopes: Float64Array;
  step(rate: number): void;
}

/** Where parameters start: at random, or at values that were learned before. */
export type Start = (() => number) | readonly number[];

/** Plain parameters, which Adam moves and `decay` pulls towards their earlier values, or else towards 0. */
export class Tensor implements Learned {
  readonly values: Float64Array;
  readonly slopes: Float64Array;
  private readonly means: Float64Array;
  private readonly squares: Float64Array;
  private readonly origins: Float64Array;
  private readonly decay: number;

  constructor(size: number, decay: number, start: Start = []) {
    this.origins = new Float64Array(size);
    if (typeof start !== "function") this.origins.set(start);
    this.values = typeof start === "function" ? this.origins.map(start) : this.origins.slice();
    this.slopes = new Float64Array(size);
    this.means = new Float64Array(size);
    this.squares = new Float64Array(size);
    this.decay = decay;
  }

  step(rate: number): void {
    const { values, slopes, means, squares, origins, decay } = this;
    for (let at = 0; at < values.length; at++) {
      const slope = slopes[at] + decay * (values[at] - origins[at]);
      means[at] += 0.1 * (slope - means[at]);
      squares[at] += 0.01 * (slope * slope - squares[at]);
      values[at] -= (rate * means[at]) / (Math.sqrt(squares[at]) + 1e-3);
      slopes[at] = 0;
    }
  }
}

/** For each combination, the rows of its four shapes and of their six pairs. */
const PARTS = combinations().map((shapes) =>
  shapes.flatMap((shape, index) => [
    shape,
    ...shapes.slice(index + 1).map((other) => SHAPE_COUNT * (shape + 1) + other),
  ]),
);

/**
 * A row of `width` numbers for each combination, `copies` times over. Most combinations are too rare to learn
 * alone, so a row is the sum of rows that are shared for its parts, and of a remainder that decays faster.
 */
export class CombinationTable implements Learned {
  readonly values: Float64Array;
  readonly slopes: Float64Array;
  private readonly shared: Tensor;
  private readonly remainders: Tensor;
  private readonly width: number;

  constructor(width: number, copies: number, decay: number, start?: Start) {
    const [random, earlier] = typeof start === "function" ? [start] : [undefined, start];
    this.width = width;
    this.values = new Float64Array(width * copies * PARTS.length);
    this.shared = new Tensor(width * SHAPE_COUNT * (SHAPE_COUNT + 1), decay / 8, random);
    this.remainders = new Tensor(this.values.length, decay, earlier);
    this.slopes = this.remainders.slopes;
    this.step(0);
  }

  step(rate: number): void {
    const { values, slopes, shared, remainders, width } = this;
    for (let row = 0; row < values.length; row += width) {
      if (slopes[row] === 0) continue;
      for (const part of PARTS[(row / width) % PARTS.length]) {
        for (let lane = 0; lane < width; lane++) shared.slopes[width * part + lane] += slopes[row + lane];
      }
    }
    shared.step(rate / 4);
    remainders.step(rate);
    values.set(remainders.values);
    for (let row = 0; row < values.length; row += width) {
      for (const part of PARTS[(row / width) % PARTS.length]) {
        for (let lane = 0; lane < width; lane++) values[row + lane] += shared.values[width * part + lane];
      }
    }
  }
}

export interface Model<Lesson> {
  readonly parts: readonly Learned[];
  /** Returns the lesson's loss, and adds its slopes. */
  study(lesson: Lesson): number;
}

/** One model for each colour, or one for both. A lesson goes to that of its mover. */
export function byColour<Lesson extends { readonly side: number }>(
  models: readonly Model<Lesson>[],
): Model<Lesson> {
  return {
    parts: models.flatMap(({ parts }) => parts),
    study: (lesson) => models[lesson.side % models.length].study(lesson),
  };
}

const BATCH = 512;
/** The last lessons are kept out of the fit, to measure it. */
const HELD_OUT = 0.04;

/** Fits a model on `rounds` passes over the lessons, and returns its mean loss on those held out. */
export function descend<Lesson>(
  model: Model<Lesson>,
  lessons: readonly Lesson[],
  rounds: number,
  rate: number,
  random: Random,
): number {
  const studied = Math.floor(lessons.length * (1 - HELD_OUT));
  const steps = Math.ceil((rounds * studied) / BATCH);
  for (let step = 0; step < steps; step++) {
    for (let count = 0; count < BATCH; count++) model.study(lessons[random(studied)]);
    for (const part of model.parts) part.step(rate * Math.min(step / 50, 1 - step / steps));
  }
  return (
    lessons.slice(studied).reduce((sum, lesson) => sum + model.study(lesson), 0) / (lessons.length - studied)
  );
}
