import type { Claim } from "../certificate/format.ts";
import { imagesOf } from "../certificate/grid.ts";
import type { Body } from "../engine/index.ts";
import { drawRows, type Position, playerOf } from "../position.ts";
import type { SearchQuestion } from "../question.ts";

/** A position as a claim spells it, which is also a request for it. */
export function claimedFields(position: Position): object {
  const { rows, cols, k, rule, first, turn } = position;
  return {
    rows,
    cols,
    k,
    rule: rule.name,
    board: drawRows(position),
    first: playerOf(first),
    next: playerOf(turn),
  };
}

/**
 * The first and the last line of a certificate. Those between are about the canonical position, so these two alone
 * say how the caller's board lies and who is who.
 */
export function frameOf(
  { position, canonical, source }: Omit<SearchQuestion, "effort">,
  outcome: Claim["outcome"],
  { strategies, plies }: Pick<Body, "strategies" | "plies">,
): [first: string, last: string] {
  const { rows, cols } = position;
  const claim = { certificate: 1, ...claimedFields(position), outcome, plies };
  const symmetry = [0, 1, 2, 3, 4, 5, 6, 7].find(
    (id) =>
      (id & 4 ? cols : rows) === canonical.rows &&
      imagesOf(rows, cols, id).every((image, cell) => source[image] === cell),
  );
  return [JSON.stringify(claim), JSON.stringify(["proof", symmetry, ...strategies])];
}
