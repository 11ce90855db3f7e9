import type { Cell } from "../../cell.ts";
import type { Position } from "../position.ts";
import { type SgfNode, sgfText } from "../sgf-tree.ts";
import type { ReviewAnswer } from "./answer.ts";
import { summary, worth } from "./text.ts";

/** The game as SGF, with its reasons as comments, and its better moves and lines as variations. */
export function reviewRecord(answer: ReviewAnswer, position: Position, start: Uint8Array): string {
  let next: SgfNode[] = [];
  for (const [ply, entry] of [...answer.review.entries()].reverse()) {
    const { move, player, judgement, reason, line, better, betterValue, betterLine } = entry;
    const isBlack = player === answer.first;
    const comment =
      reason === null ? undefined : `${judgement[0].toUpperCase()}${judgement.slice(1)}: ${reason}`;
    const wasPlayed = line.every((cell, at) => String(cell) === String(answer.review[ply + 1 + at]?.move));
    const punishment = wasPlayed ? [] : variation(line, !isBlack, "The play that punishes it.");
    // A first variation is read as the game itself, so after the last move it hangs from a copy of that move.
    const played =
      next.length > 0 || punishment.length === 0
        ? [{ isBlack, move, comment, next: [...next, ...punishment] }]
        : [[], punishment].map((after) => ({ isBlack, move, comment, next: after }));
    const instead = betterLine.length > 0 || better === null ? betterLine : [better];
    next = [
      ...played,
      ...(betterValue ? variation(instead, isBlack, `Instead: ${worth(betterValue)}.`) : []),
    ];
  }
  return sgfText(position, start, summary(answer, position), next);
}

function variation(moves: readonly Cell[], isBlack: boolean, comment?: string): SgfNode[] {
  if (moves.length === 0) return [];
  return [{ isBlack, move: moves[0], comment, next: variation(moves.slice(1), !isBlack) }];
}
