import type { Cell } from "../../cell.ts";
import type { Position } from "../position.ts";
import { type SgfNode, sgfText } from "../sgf-tree.ts";
import type { ReviewAnswer } from "./answer.ts";
import { summary, worth } from "./text.ts";

/** The game as SGF, with its reasons as comments, and its better moves and lines as variations. */
export function reviewRecord(answer: ReviewAnswer, position: Position, start: Uint8Array): string {
  let next: SgfNode[] = [];
  for (const entry of answer.review.toReversed()) {
    const { move, player, judgement, reason, line, better, betterValue, betterLine } = entry;
    const isBlack = player === answer.first;
    const punishment = variation(line, !isBlack, "The play that punishes it.");
    const comment =
      reason === null ? undefined : `${judgement[0].toUpperCase()}${judgement.slice(1)}: ${reason}`;
    // A first variation is read as the game itself, so the last move of an unfinished game cannot have one.
    const played = { isBlack, move, comment, next: next.length > 0 ? [...next, ...punishment] : [] };
    const instead = better && betterValue && (betterLine.length > 0 ? betterLine : [better]);
    next = [
      played,
      ...(next.length > 0
        ? []
        : variation(line.length > 0 ? [move, ...line] : [], isBlack, "How it is punished.")),
      ...(instead ? variation(instead, isBlack, `Instead: ${worth(betterValue)}.`) : []),
    ];
  }
  return sgfText(position, start, summary(answer, position), next);
}

function variation(moves: readonly Cell[], isBlack: boolean, comment?: string): SgfNode[] {
  if (moves.length === 0) return [];
  return [{ isBlack, move: moves[0], comment, next: variation(moves.slice(1), !isBlack) }];
}
