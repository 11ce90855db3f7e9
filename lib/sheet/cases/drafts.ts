import type { Cell } from "../../cell.ts";
import type { Random } from "../../random.ts";
import type { SheetRows } from "../sheet.ts";
import {
  between,
  boundsOf,
  boxOf,
  cellIn,
  draw,
  frameRound,
  longLength,
  pick,
  type Shape,
  shapeIn,
} from "./shapes.ts";

/** Makes a puzzle, with no side over `size`, that is likely to set some trap. */
export type Draft = (random: Random, size: number) => SheetRows;

function twoShapes(random: Random, size: number): [Shape, Shape] {
  return [shapeIn(random, boxOf(size, size)), shapeIn(random, boxOf(size, size))];
}

function framed(random: Random, size: number, a: Shape, b: Shape, x: Shape = a.concat(b)): SheetRows {
  const drawFramed = (shape: Shape): string[] => draw(shape, frameRound(random, shape, size));
  return { a: drawFramed(a), b: drawFramed(b), x: drawFramed(x) };
}

export const union: Draft = (random, size) => framed(random, size, ...twoShapes(random, size));

/** X lacks one edge of the union. */
export const edgeCutOff: Draft = (random, size) => {
  const [a, b] = twoShapes(random, size);
  const both = a.concat(b);
  const bounds = boundsOf(both);
  const sheets = framed(random, size, a, b);
  const top = bounds.top + random(2);
  const x = draw(both, { ...bounds, top, bottom: top + bounds.bottom - bounds.top - 1 });
  return x.some((cells) => cells.includes("#")) ? { ...sheets, x } : sheets;
};

/** A is taller than X and has no margin below, so its top lies above X's wherever it fits. */
export const marginAbove: Draft = (random, size) => {
  const area = boxOf(longLength(random, size - 1), size);
  const [a, b] = [shapeIn(random, area), shapeIn(random, area)];
  const { bottom } = boundsOf(a);
  const top = bottom + 1 - between(random, area.bottom + 2, size);
  const sheets = framed(random, size, a, b);
  return {
    a: draw(a, { ...frameRound(random, a, size), top, bottom }),
    b: sheets.b,
    x: draw(a.concat(b), area),
  };
};

/** Blank rows part two sheets that have no margins. Two by two, they can meet only at a corner. */
export const apart: Draft = (random, size) => {
  if (size === 2)
    return {
      a: ["#"],
      b: ["#"],
      x: pick(random, [
        ["#.", ".#"],
        [".#", "#."],
      ]),
    };
  const gap = between(random, 1, size - 2);
  const a = shapeIn(random, boxOf(gap, size));
  const b = shapeIn(random, { ...boxOf(size, size), top: gap + 1 });
  return { ...framed(random, size, a, b), a: draw(a, boundsOf(a)), b: draw(b, boundsOf(b)) };
};

/** Both sheets are black in the same corner and X in two opposite ones, so one slides as far as any can. */
export const farCorners: Draft = (random, size) => {
  const whole = boxOf(size, size);
  const topCorner: Cell = [0, random(2) * (size - 1)];
  const corners: Shape = [topCorner, [size - 1, size - 1 - topCorner[1]]];
  const corner = pick(random, corners);
  return { a: draw([corner], whole), b: draw([corner], whole), x: draw(corners, whole) };
};

/** X is A alone, and B is a part of it. */
export const partOfA: Draft = (random, size) => {
  const a = shapeIn(random, boxOf(size, size));
  return framed(random, size, a, [pick(random, a), ...a.filter(() => random(3) === 0)]);
};

/** X is A alone, and B is any shape. */
export const onlyA: Draft = (random, size) => {
  const [a, b] = twoShapes(random, size);
  return framed(random, size, a, b, a);
};

export const oneCellMore: Draft = (random, size) => {
  const [a, b] = twoShapes(random, size);
  return framed(random, size, a, b, a.concat(b, [cellIn(random, boxOf(size, size))]));
};

/** A has a cell that X lacks, inside X's bounds, where no edge can cut it off. */
export const strayCellInA: Draft = (random, size) => {
  const [a, b] = twoShapes(random, size);
  const x = a.concat(b);
  return framed(random, size, [...a, cellIn(random, boundsOf(x))], b, x);
};

export const mirroredA: Draft = (random, size) => {
  const [a, b] = twoShapes(random, size);
  const mirrored = a.map(([row, col]): Cell => [row, -col]);
  return framed(random, size, mirrored, b, a.concat(b));
};

export const turnedA: Draft = (random, size) => {
  const [a, b] = twoShapes(random, size);
  const turned = a.map(([row, col]): Cell => [col, -row]);
  return framed(random, size, turned, b, a.concat(b));
};
