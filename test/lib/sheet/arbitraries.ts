import fc from "fast-check";
import { seededRandom } from "../../../lib/random.ts";

export function drawRows(height, width, isBlack) {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, col) => (isBlack(row, col) ? "#" : ".")).join(""),
  );
}

/** Noise of some density, with at least one black cell. */
export function noise(random, height, width, densities = [5, 30, 60, 95, 100]) {
  const density = densities[random(densities.length)];
  const sure = random(height * width);
  return drawRows(height, width, (row, col) => row * width + col === sure || random(100) < density);
}

/** fast-check picks the seed, since sheets drawn cell by cell are slow and nearly never a Yes. */
export function fromRandom(make) {
  return fc.noBias(fc.nat()).map((seed) => make(seededRandom([seed])));
}

/** X is the union of A and B, often cut short or with a cell flipped, so that every outcome is common. */
export function puzzles(tallest, widest) {
  return fromRandom((random) => {
    const [height, width] = [1 + random(tallest), 1 + random(widest)];
    const [a, b] = [0, 1].map(() => noise(random, 1 + random(height), 1 + random(width)));
    const [onA, onB] = [a, b].map((sheet) => {
      const overhang = random(8) === 0 ? 1 : 0;
      const top = random(height - sheet.length + 1) - overhang;
      const left = random(width - sheet[0].length + 1) - overhang;
      return (row, col) => sheet[row - top]?.[col - left] === "#";
    });
    const flipped = random(2 * height * width);
    const x = drawRows(
      height,
      width,
      (row, col) => (onA(row, col) || onB(row, col)) !== (row * width + col === flipped),
    );
    return { a, b, x };
  }).filter(({ x }) => x.join("").includes("#"));
}

export function withMargins(rows, [above, below, before, after]) {
  const width = before + rows[0].length + after;
  return drawRows(
    above + rows.length + below,
    width,
    (row, col) => rows[row - above]?.[col - before] === "#",
  );
}
