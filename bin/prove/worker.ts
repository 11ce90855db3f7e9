import { OWN, THEIRS } from "../../lib/game/certificate/grid.ts";
import { gridFor, type Piece, solvePiece } from "../../lib/game/engine/index.ts";
import { boardWith, type Dimensions, EMPTY, O, type Rules, X } from "../../lib/game/position.ts";
import { RULE_SETS, type RuleName, recoloured } from "../../lib/game/rules/index.ts";
import { LIMITS } from "../../lib/limits.ts";
import { checkPiece, type Result, type Task } from "./piece.ts";
import { loadPiece, nameOf, pieceFile } from "./state.ts";

/* What the threads of a long proof do. */

/** The rules in a form that can be sent to a thread. */
export interface Game extends Dimensions {
  readonly rule: RuleName;
  /** Whether the player to move in the claim is the one who began. */
  readonly hasBegun: boolean;
}

export interface Done {
  readonly task: Task;
  readonly results: Result[];
  readonly work: number;
}

/** With the task's player as X. */
function rulesFor(game: Game, { player }: Task): Rules {
  return { ...game, rule: recoloured(RULE_SETS[game.rule], game.hasBegun === (player === 0) ? X : O) };
}

/** Solves a task on so much work, unless its piece came from elsewhere, and checks the piece. */
export function work({
  game,
  task,
  answer,
}: {
  game: Game;
  task: Task;
  answer: Piece | number;
}): Done & { readonly file?: Uint8Array } {
  const rules = rulesFor(game, task);
  const board = boardWith(
    rules,
    task.board.map((holds) => (holds === OWN ? X : holds === THEIRS ? O : EMPTY)),
  );
  const piece =
    typeof answer === "number" ? solvePiece({ ...task, board }, answer, LIMITS.certificateText) : answer;
  const results = checkPiece(gridFor(rules, 0), nameOf(task), task, piece);
  const kept = piece === answer ? withoutHearsay(task, piece) : piece;
  return { task, results, work: piece.work, file: kept && pieceFile(task, kept) };
}

/** A deployment's word that a position cannot be won has no proof, so it does not outlast this run. */
function withoutHearsay({ cells }: Task, piece: Piece): Piece | undefined {
  const [{ strategy, guesses }] = piece.findings;
  if (cells.length === 0 && strategy === undefined && guesses === undefined) return undefined;
  return { ...piece, findings: piece.findings.map((finding) => ({ ...finding, outcome: "unknown" })) };
}

/** A saved piece is checked again, and one that has been damaged is simply solved again. */
export async function restore({
  game,
  folder,
  name,
}: {
  game: Game;
  folder: string;
  name: string;
}): Promise<Done | undefined> {
  try {
    const [task, piece] = await loadPiece(folder, name);
    return {
      task,
      results: checkPiece(gridFor(rulesFor(game, task), 0), name, task, piece),
      work: piece.work,
    };
  } catch {
    return undefined;
  }
}
