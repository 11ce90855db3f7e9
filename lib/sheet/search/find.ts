import type { Cell } from "../../cell.ts";
import { PuzzleError } from "../../errors.ts";
import type { ShouldStop } from "../../puzzle.ts";
import { correlate } from "./correlation.ts";
import { filter } from "./filter.ts";
import type { Search } from "./search.ts";

/** About the fixed cost of a correlation, in the filter's comparisons. */
const BASE_BUDGET = 10_000;

/**
 * Filters while that is cheap, then correlates: O(n log n) in X's cells for every input. The filter gets one
 * comparison a cell, which is far more than ordinary puzzles need and adds little to the worst case.
 */
export function findPosition(search: Search, shouldStop?: ShouldStop): Cell | undefined {
  const filtered = filter(search, BASE_BUDGET + search.x.height * search.x.width);
  if (filtered !== "gave_up") return filtered;
  if (shouldStop?.()) {
    throw new PuzzleError(
      "not_reached",
      "Time ran out before this puzzle was decided. Send it again by itself.",
    );
  }
  const position = correlate(search);
  if (position && !isRight(search, position)) throw new Error("The correlation chose a wrong position.");
  return position;
}

/** Checks one position in whole numbers, so that no placement rests on floating point. */
function isRight(search: Search, [top, left]: Cell): boolean {
  const candidates = { top, left, bottom: top, right: left };
  return filter({ ...search, candidates }, Number.POSITIVE_INFINITY) !== undefined;
}
