/** The referee's reading and answer. They are apart from its puzzle, so that a page that calls it carries no picture. */

import { LIMITS } from "../limits.ts";
import type { ReadOptions } from "../puzzle.ts";
import { gameReader } from "./input/read.ts";
import { cellAt, drawRows, emptyCells, type Position, playerOf } from "./position.ts";
import type { RefereeAnswer } from "./referee-answer.ts";
import { gameRequest } from "./request.ts";
import { Findings } from "./rules/findings.ts";
import { foulOf } from "./rules/fouls.ts";
import { overlineField, type RuleName } from "./rules/index.ts";
import type { Foul } from "./rules/renju-fouls.ts";
import { type Run, runCells, winningRuns } from "./runs.ts";

const readGame = gameReader(gameRequest, LIMITS.boardSide);

export function readPosition(input: unknown, options?: ReadOptions): Position {
  return readGame(input, options?.defaults).position;
}

export function refereeAnswerOf(position: Position, runs: Run[] = winningRuns(position)): RefereeAnswer {
  const { rows, cols, k, cells, turn, over, foul, rule, first, moves } = position;
  const legalMoves: RefereeAnswer["legalMoves"] = [];
  const forbidden: RefereeAnswer["forbidden"] = [];
  const findings = rule.foul && new Findings();
  for (const cell of over ? [] : emptyCells(cells)) {
    const why = foulOf(position, cell, turn, findings);
    if (why === null) legalMoves.push(cellAt(cell, cols));
    else forbidden.push({ move: cellAt(cell, cols), foul: why as Foul });
  }
  return {
    verdict: verdictOf(position, runs),
    rows,
    cols,
    k,
    board: drawRows(position),
    next: over ? null : playerOf(turn),
    lines: runs.map((run) => runCells(run).map((cell) => cellAt(cell, cols))),
    legalMoves,
    forbidden,
    foul: (foul as Foul | undefined) ?? null,
    rule: rule.name as RuleName,
    overline: overlineField(rule),
    first: playerOf(first),
    moves: moves?.map((cell) => cellAt(cell, cols)) ?? null,
  };
}

function verdictOf({ cells, turn, over, foul }: Position, runs: readonly Run[]): RefereeAnswer["verdict"] {
  if (runs.length > 0) return playerOf(cells[runs[0][0]]);
  if (foul) return playerOf(turn);
  return over ? "Draw" : "Pending";
}
