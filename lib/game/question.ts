import { EFFORTS, type Effort } from "../effort.ts";
import { PuzzleError } from "../errors.ts";
import { type Board, boardWith, EMPTY, O, type Position, X } from "./position.ts";
import { recoloured, simplestRule } from "./rules/index.ts";
import { smallestOrientation } from "./symmetry.ts";

/** What the analysis and move routes ask of the search. */
export interface SearchQuestion {
  readonly position: Position;
  /** The position turned to its smallest orientation, and recoloured so that X is to move. */
  readonly canonical: Board;
  /** For each canonical cell, the caller's cell. */
  readonly source: Uint16Array;
  readonly effort: Effort;
}

export function searchQuestion(
  position: Position,
  asked?: Effort,
  maxEffort: Effort = "deep",
): SearchQuestion {
  const { k, turn } = position;
  const effort = allowedEffort(asked, maxEffort);
  const relative = moverAsX(position);
  const { rows, cols, source } = smallestOrientation(position, relative);
  const cells = relative.map((_, cell) => relative[source[cell]]);
  const rule = recoloured(simplestRule(position), turn);
  return { position, canonical: boardWith({ rows, cols, k, rule }, cells), source, effort };
}

/** The cells, recoloured so that X is to move. */
export function moverAsX({ cells, turn }: Position): Uint8Array {
  return cells.map((mark) => {
    if (mark === EMPTY) return EMPTY;
    return mark === turn ? X : O;
  });
}

export function allowedEffort(asked: Effort | undefined, maxEffort: Effort): Effort {
  const effort = asked ?? "normal";
  if (EFFORTS.indexOf(effort) <= EFFORTS.indexOf(maxEffort)) return effort;
  if (asked === undefined) return maxEffort;
  throw new PuzzleError(
    "effort_not_allowed",
    `"effort" is "${asked}", but this deployment allows at most "${maxEffort}".`,
    {
      field: "effort",
    },
  );
}
