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

/** Replaces a grid by its two-dimensional discrete Fourier transform. O(n log n) in its cells. */
export function fft({ height, width, values }: ComplexGrid): void {
  transformLines(values, height, 2 * width, width, 2);
  transformLines(values, width, 2, height, 2 * width);
}

/** Transforms `count` lines that start `lineStep` apart, each of `length` cells that lie `cellStep` apart. */
function transformLines(
  values: Float64Array,
  count: number,
  lineStep: number,
  length: number,
  cellStep: number,
): void {
  const roots = rootsOfUnity(length);
  const block = new Float64Array(2 * LANES * length);
  const spare = new Float64Array(block.length);
  for (let first = 0; first < count; first += LANES) {
    const lanes = Math.min(LANES, count - first);
    for (let cell = 0; cell < length; cell++) {
      copyLanes(values, first * lineStep + cell * cellStep, lineStep, block, 2 * LANES * cell, 2, lanes);
    }
    const result = transformBlock(block, spare, roots);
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

/** The stages pass the numbers back and forth. Returns the array that they end up in. */
function transformBlock(block: Float64Array, spare: Float64Array, roots: Float64Array): Float64Array {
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
