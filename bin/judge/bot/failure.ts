import type { Cell, MoveValue } from "../../../lib/index.ts";
import { adviceOn } from "../languages/advice.ts";
import type { Fault } from "../run.ts";
import type { Answer, Asker, Breakdown } from "./ask.ts";
import type { Slip } from "./explore.ts";
import { type Game, movesTo, type Position } from "./game.ts";
import { mistakeBehind } from "./mistakes.ts";

export interface BotFailure {
  readonly cause: Slip["cause"] | Fault["cause"];
  /** For a breakdown: completes "The bot …". */
  readonly words?: string;
  readonly position: Position;
  readonly input: readonly Cell[];
  readonly values: readonly MoveValue[];
  readonly expected: readonly Cell[];
  readonly got: Answer | null;
  /** The last position to show: the bot's defeat, or the one after its move if that is legal. */
  readonly end: Position;
  /** Whether the same goes wrong when the position is asked alone. */
  readonly recurs: boolean;
  readonly stderr: string;
  readonly mistake: string | null;
}

interface Evidence {
  readonly game: Game;
  readonly asker: Asker;
  readonly played: ReadonlyMap<string, readonly Cell[]>;
}

/** Gathers all that the report says of a finding. */
export async function failureOf(finding: Slip | Breakdown, evidence: Evidence): Promise<BotFailure> {
  const { game, asker, played } = evidence;
  const { position } = finding;
  const values = game.values(position);
  const [best] = values;
  const expected = values
    .filter(({ outcome, plies }) => outcome === best.outcome && plies === best.plies)
    .map(({ move }) => move)
    .sort((one, other) => one[0] - other[0] || one[1] - other[1]);
  const common = { position, input: movesTo(position), values, expected };

  if ("fault" in finding) {
    const { fault, stderr, onlyInCompany } = finding;
    const mistake = adviceOn(stderr) ?? null;
    return { ...common, ...fault, got: null, end: position, recurs: !onlyInCompany, stderr, mistake };
  }
  const { cause, answer } = finding;
  const again = await asker.askAlone(position);
  const recurs = String(again.answer) === String(answer);
  const moved = cause === "illegal" ? position : game.after(position, answer as Cell);
  return {
    ...common,
    cause,
    got: answer === "" ? null : answer,
    end: cause === "loses" ? await defeatFrom(moved, evidence) : moved,
    recurs,
    stderr: recurs ? again.stderr : "",
    mistake: cause === "loses" ? (mistakeBehind(game, played, position.turn) ?? null) : null,
  };
}

/** Plays the best moves against the bot's own, from a position that the bot has lost. */
async function defeatFrom(lost: Position, { game, asker, played }: Evidence): Promise<Position> {
  let position = lost;
  while (game.legalMoves(position).length > 0) {
    const move =
      position.turn === lost.turn
        ? game.values(position)[0].move
        : (played.get(position.cells)?.[0] ?? (await asker.askAlone(position)).answer);
    // Only past the limit on positions can an answer be new, and so illegal.
    if (typeof move === "string" || game.markAt(position, move) !== ".") break;
    position = game.after(position, move);
  }
  return position;
}
