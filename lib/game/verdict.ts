/** The referee's reading and answer. They are apart from its puzzle, so that a page that calls it carries no picture. */

import { LIMITS } from "../limits.ts";
import type { ReadOptions } from "../puzzle.ts";
import { gameReader } from "./input/read.ts";
import { cellAt, drawRows, type Position, playerOf } from "./position.ts";
import type { RefereeAnswer } from "./referee-answer.ts";
import { gameRequest } from "./request.ts";
import { legalCells } from "./rules/fouls.ts";
import { overlineField, type RuleName } from "./rules/index.ts";
import { type Run, runCells, winningRuns } from "./runs.ts";

const readGame = gameReader(gameRequest, LIMITS.boardSide);

export function readPosition(input: unknown, options?: ReadOptions): Position {
  return readGame(input, options?.defaults).position;
}

export function refereeAnswerOf(position: Position, runs: Run[] = winningRuns(position)): RefereeAnswer {
  const { rows, cols, k, cells, turn, over, rule, first, moves } = position;
  const verdictWithoutWinner = over ? "Draw" : "Pending";
  return {
    verdict: runs.length > 0 ? playerOf(cells[runs[0][0]]) : verdictWithoutWinner,
    rows,
    cols,
    k,
    board: drawRows(position),
    next: over ? null : playerOf(turn),
    lines: runs.map((run) => runCells(run).map((cell) => cellAt(cell, cols))),
    legalMoves: over ? [] : legalCells(position, turn).map((cell) => cellAt(cell, cols)),
    rule: rule.name as RuleName,
    overline: overlineField(rule),
    first: playerOf(first),
    moves: moves?.map((cell) => cellAt(cell, cols)) ?? null,
  };
}
