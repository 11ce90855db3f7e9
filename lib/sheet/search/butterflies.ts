/**
 * One stage of a Stockham FFT, which needs no reordering and so mixes radices freely. It cuts `from` into
 * `radix` equal parts and combines them into `to`, `run` numbers at a time. Complex numbers are stored as
 * real part, imaginary part; `roots[step]` is the first power of this stage's root of unity.
 */
export type Stage = (
  from: Float64Array,
  to: Float64Array,
  run: number,
  roots: Float64Array,
  step: number,
) => void;

export const radix2: Stage = (from, to, run, roots, step) => {
  const part = from.length >> 1;
  for (let at = 0, out = 0, root = 0; at < part; out += run, root += step) {
    const cos = roots[root];
    const sin = roots[root + 1];
    for (const end = at + run; at < end; at += 2, out += 2) {
      const re = from[at] - from[at + part];
      const im = from[at + 1] - from[at + part + 1];
      to[out] = from[at] + from[at + part];
      to[out + 1] = from[at + 1] + from[at + part + 1];
      rotateInto(to, out + run, re, im, cos, sin);
    }
  }
};

const SIN_60 = Math.sqrt(3) / 2;

export const radix3: Stage = (from, to, run, roots, step) => {
  const part = (from.length / 3) | 0;
  for (let at = 0, out = 0, root = 0; at < part; out += 2 * run, root += step) {
    const cos1 = roots[root];
    const sin1 = roots[root + 1];
    const cos2 = roots[2 * root];
    const sin2 = roots[2 * root + 1];
    for (const end = at + run; at < end; at += 2, out += 2) {
      const second = at + part;
      const third = second + part;
      const sumRe = from[second] + from[third];
      const sumIm = from[second + 1] + from[third + 1];
      const turnRe = SIN_60 * (from[second + 1] - from[third + 1]);
      const turnIm = SIN_60 * (from[third] - from[second]);
      const restRe = from[at] - sumRe / 2;
      const restIm = from[at + 1] - sumIm / 2;
      to[out] = from[at] + sumRe;
      to[out + 1] = from[at + 1] + sumIm;
      rotateInto(to, out + run, restRe + turnRe, restIm + turnIm, cos1, sin1);
      rotateInto(to, out + 2 * run, restRe - turnRe, restIm - turnIm, cos2, sin2);
    }
  }
};

export const radix4: Stage = (from, to, run, roots, step) => {
  const part = from.length >> 2;
  for (let at = 0, out = 0, root = 0; at < part; out += 3 * run, root += step) {
    const cos1 = roots[root];
    const sin1 = roots[root + 1];
    const cos2 = roots[2 * root];
    const sin2 = roots[2 * root + 1];
    const cos3 = roots[3 * root];
    const sin3 = roots[3 * root + 1];
    for (const end = at + run; at < end; at += 2, out += 2) {
      const second = at + part;
      const third = second + part;
      const fourth = third + part;
      const evenSumRe = from[at] + from[third];
      const evenSumIm = from[at + 1] + from[third + 1];
      const restRe = from[at] - from[third];
      const restIm = from[at + 1] - from[third + 1];
      const oddSumRe = from[second] + from[fourth];
      const oddSumIm = from[second + 1] + from[fourth + 1];
      const turnRe = from[second + 1] - from[fourth + 1];
      const turnIm = from[fourth] - from[second];
      to[out] = evenSumRe + oddSumRe;
      to[out + 1] = evenSumIm + oddSumIm;
      rotateInto(to, out + run, restRe + turnRe, restIm + turnIm, cos1, sin1);
      rotateInto(to, out + 2 * run, evenSumRe - oddSumRe, evenSumIm - oddSumIm, cos2, sin2);
      rotateInto(to, out + 3 * run, restRe - turnRe, restIm - turnIm, cos3, sin3);
    }
  }
};

function rotateInto(to: Float64Array, at: number, re: number, im: number, cos: number, sin: number): void {
  to[at] = re * cos - im * sin;
  to[at + 1] = re * sin + im * cos;
}
