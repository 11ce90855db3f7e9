/**
 * Black cells as bits. A row takes `stride` 32-bit words, lowest bit first, and bits past `width` are 0:
 *
 *     column   31 … 2 1 0   63 … 33 32
 *     row r    words[r * stride]   words[r * stride + 1]
 */
export interface Bitmap {
  readonly height: number;
  readonly width: number;
  readonly stride: number;
  readonly words: number[];
}

/** A rectangle of cells, or of positions. `bottom` and `right` are inside it. */
export interface Box {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export function strideFor(width: number): number {
  return (width + 31) >> 5;
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** The 32 cells of a row that start at `col`, which must be inside the bitmap. */
export function cellsFrom({ words, stride }: Bitmap, row: number, col: number): number {
  const word = col >> 5;
  const shift = col & 31;
  const low = words[row * stride + word] >> shift;
  if (shift === 0) return low;
  const high = word + 1 < stride ? words[row * stride + word + 1] : 0;
  return (low & ~(-1 << -shift)) | (high << -shift);
}

export function countBlack({ words, height, stride }: Bitmap): number {
  let count = 0;
  for (let at = 0; at < height * stride; at++) {
    const pairs = words[at] - ((words[at] >>> 1) & 0x55555555);
    const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
    count += Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}

/** The smallest box round the black cells, if there are any. */
export function boundingBox({ words, height, width, stride }: Bitmap): Box | undefined {
  const size = height * stride;
  let first = 0;
  while (first < size && words[first] === 0) first++;
  if (first === size) return undefined;
  let last = size - 1;
  while (words[last] === 0) last--;
  let left = width;
  let right = 0;
  for (let word = 0; word < stride; word++) {
    let columns = 0;
    for (let at = word; at <= last; at += stride) columns |= words[at];
    if (columns === 0) continue;
    left = Math.min(left, word * 32 + lowestBit(columns));
    right = word * 32 + 31 - Math.clz32(columns);
  }
  return { top: (first / stride) | 0, left, bottom: (last / stride) | 0, right };
}

/** The column of the first black cell of a cropped bitmap, whose top row always has one. */
export function firstBlackCol({ words }: Bitmap): number {
  let word = 0;
  while (words[word] === 0) word++;
  return word * 32 + lowestBit(words[word]);
}
