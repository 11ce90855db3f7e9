import { anchorCol, solveAnchored } from "../anchored.ts";
import { findPosition } from "../search/find.ts";
import type { SheetSolution, Sheets } from "../sheet.ts";
import * as drafts from "./drafts.ts";
import { anyWay, eitherSheet, swapped, transposed } from "./variants.ts";

/** A mistake that solvers make, and how to build a puzzle that shows it. */
export interface Trap {
  readonly kind: string;
  readonly smallestSize: number;
  readonly draft: drafts.Draft;
  /** Whether a draft, once solved by the anchored method, does set the trap. */
  readonly isSet: (solution: SheetSolution, sheets: Sheets) => boolean;
}

const isYes = (solution: SheetSolution): boolean => typeof solution !== "string";
const isNo = (solution: SheetSolution): boolean => typeof solution === "string";
const onlyCoverFails = (solution: SheetSolution): boolean => solution === "cannot_cover";

function mustOverlap(solution: SheetSolution, { a, b, x }: Sheets): boolean {
  return isYes(solution) && a.blackCells + b.blackCells > x.blackCells;
}

/** The anchored method tries A on X's first black cell before B, so A is elsewhere only if it has to be. */
function cannotAnchorA(solution: SheetSolution, { a, x }: Sheets): boolean {
  return typeof solution !== "string" && (solution.a[0] > 0 || solution.a[1] !== anchorCol(a, x));
}

function cannotAnchorB(_: SheetSolution, { a, b, x }: Sheets): boolean {
  const exchanged = { a: b, b: a, x };
  return cannotAnchorA(solveAnchored(exchanged, findPosition), exchanged);
}

/** At most 20, so that any 20 cases in a row set them all. Yes and No take turns as far as they can. */
export const TRAPS: readonly Trap[] = [
  { kind: "overlap", smallestSize: 1, draft: drafts.union, isSet: mustOverlap },
  { kind: "cut-off", smallestSize: 2, draft: anyWay(drafts.edgeCutOff), isSet: isNo },
  { kind: "negative-row", smallestSize: 2, draft: drafts.marginAbove, isSet: isYes },
  { kind: "unused-b", smallestSize: 2, draft: drafts.onlyA, isSet: isNo },
  { kind: "b-first", smallestSize: 2, draft: drafts.union, isSet: cannotAnchorA },
  { kind: "uncovered", smallestSize: 2, draft: drafts.oneCellMore, isSet: onlyCoverFails },
  { kind: "apart", smallestSize: 2, draft: anyWay(drafts.apart), isSet: isYes },
  { kind: "stray-cell", smallestSize: 2, draft: anyWay(drafts.strayCellInA), isSet: isNo },
  { kind: "negative-col", smallestSize: 2, draft: swapped(transposed(drafts.marginAbove)), isSet: isYes },
  { kind: "unused-a", smallestSize: 2, draft: swapped(drafts.onlyA), isSet: isNo },
  { kind: "hidden", smallestSize: 2, draft: anyWay(drafts.partOfA), isSet: isYes },
  { kind: "mirrored", smallestSize: 2, draft: eitherSheet(drafts.mirroredA), isSet: isNo },
  { kind: "far-corners", smallestSize: 2, draft: drafts.farCorners, isSet: isYes },
  { kind: "turned", smallestSize: 2, draft: eitherSheet(drafts.turnedA), isSet: isNo },
  { kind: "a-first", smallestSize: 2, draft: drafts.union, isSet: cannotAnchorB },
];
