import { radix2, radix3, radix4 } from "./butterflies.ts";

/** Complex numbers in reading order, each as real part, imaginary part. Both sides are `fftLength`s. */
export interface ComplexGrid {
  readonly height: number;
  readonly width: number;
  readonly values: Float64Array;
}

/** Lines transformed together: enough to share each root of unity, few enough to stay in the cache. */
const LANES = 16;

/** The least 2^i × 3^j from `least` up. Powers of two alone would cost up to four times the cells. */
export function fftLength(least: number): number {
  for (let length = least; ; length++) {
    let rest = length;
    while (rest % 2 === 0) rest /= 2;
    while (rest % 3 === 0) rest /= 3;
    if (rest === 1) return length;
  }
}

/**
 * Replaces rows `first` to `last` of a grid by those of its cyclic convolution with itself, conjugated and
 * times the grid's cells; the other rows are spoilt. Rows from `filledRows` on must be zero, and so need no
 * transform. O(n log n) in the cells.
 */
export function convolveWithItself(
  { height, width, values }: ComplexGrid,
  filledRows: number,
  [first, last]: readonly [number, number],
): void {
  const rows = { lineStep: 2 * width, length: width, cellStep: 2 };
  const columns = { lineStep: 2, length: height, cellStep: 2 * width };
  inBlocks(values, rows, 0, filledRows, transform);
  // Columns are slow to gather, so they go there and back in one visit.
  inBlocks(values, columns, 0, width, transformSquareAndReturn);
  inBlocks(values, rows, first, last + 1, transform);
}

/** Lines that start `lineStep` apart, each of `length` cells that lie `cellStep` apart. */
interface Lines {
  readonly lineStep: number;
  readonly length: number;
  readonly cellStep: number;
}

/** Works on `LANES` lines at once, passing the numbers back and forth. Returns the array that they end up in. */
type BlockWork = (block: Float64Array, spare: Float64Array, roots: Float64Array) => Float64Array;

function inBlocks(
  values: Float64Array,
  { lineStep, length, cellStep }: Lines,
  start: number,
  end: number,
  work: BlockWork,
): void {
  const roots = rootsOfUnity(length);
  const block = new Float64Array(2 * LANES * length);
  const spare = new Float64Array(block.length);
  for (let first = start; first < end; first += LANES) {
    const lanes = Math.min(LANES, end - first);
    for (let cell = 0; cell < length; cell++) {
      copyLanes(values, first * lineStep + cell * cellStep, lineStep, block, 2 * LANES * cell, 2, lanes);
    }
    const result = work(block, spare, roots);
    for (let cell = 0; cell < length; cell++) {
      copyLanes(result, 2 * LANES * cell, 2, values, first * lineStep + cell * cellStep, lineStep, lanes);
    }
  }
}

function copyLanes(
  from: Float64Array,
  at: number,
  step: number,
  to: Float64Array,
  out: number,
  outStep: number,
  lanes: number,
): void {
  for (let lane = 0; lane < lanes; lane++) {
    to[out + lane * outStep] = from[at + lane * step];
    to[out + lane * outStep + 1] = from[at + lane * step + 1];
  }
}

/** Conjugating the square makes the forward transform serve as the inverse. */
function transformSquareAndReturn(
  block: Float64Array,
  spare: Float64Array,
  roots: Float64Array,
): Float64Array {
  const spectrum = transform(block, spare, roots);
  for (let at = 0; at < spectrum.length; at += 2) {
    const re = spectrum[at];
    const im = spectrum[at + 1];
    spectrum[at] = re * re - im * im;
    spectrum[at + 1] = -2 * re * im;
  }
  return transform(spectrum, spectrum === block ? spare : block, roots);
}

function transform(block: Float64Array, spare: Float64Array, roots: Float64Array): Float64Array {
  let [from, to] = [block, spare];
  for (let rest = roots.length >> 1, step = 2; rest > 1; [from, to] = [to, from]) {
    const radix = rest % 4 === 0 ? 4 : rest % 3 === 0 ? 3 : 2;
    const stage = radix === 4 ? radix4 : radix === 3 ? radix3 : radix2;
    stage(from, to, step * LANES, roots, step);
    rest /= radix;
    step *= radix;
  }
  return from;
}

/** Each root is computed afresh, since a running product would pile up rounding errors. */
function rootsOfUnity(length: number): Float64Array {
  const roots = new Float64Array(2 * length);
  for (let power = 0; power < length; power++) {
    const angle = (-2 * Math.PI * power) / length;
    roots[2 * power] = Math.cos(angle);
    roots[2 * power + 1] = Math.sin(angle);
  }
  return roots;
}
