import { PuzzleError, quote } from "../../errors.ts";
import { RULE_NAMES } from "../rules/index.ts";
import { type Given, unreadable, type WrittenGame } from "./written.ts";

/** The numbers of the Gomocup protocol. */
const NUMBERED: Readonly<Record<string, string>> = { 0: "freestyle", 1: "standard", 4: "renju" };

/** What every record is: a game of five in a row, answered in letters, under the rule that it names, if any. */
export function recordOf(stones: number, named: string | undefined, given: Given): Omit<WrittenGame, "size"> {
  if (stones === 0) throw noMoves();
  const word = named?.toLowerCase().replace(/[\s_-]|gomoku/g, "") ?? "";
  const rule = RULE_NAMES.find((name) => name === word || name === NUMBERED[word]);
  if (!rule && named && !given.rule) throw notPlayed(`The record's rule is ${quote(named)}`);
  return { lettered: true, k: 5, rule };
}

export function noMoves(): PuzzleError {
  return unreadable("moves", "The record has no moves. For an empty board, leave it out.");
}

export function notPlayed(game: string): PuzzleError {
  const message = `${game}, which is not played here. To judge it all the same, give "rule": ${RULE_NAMES.join(", ")}.`;
  return new PuzzleError("unsupported_rule", message, { field: "rule" });
}
