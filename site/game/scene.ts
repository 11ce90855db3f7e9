import type { AnalysisAnswer, MoveValue, ReviewAnswer, ReviewedMove } from "../../lib/index.ts";
import { known } from "../api/answers.ts";
import { defencesOf } from "../proof/advice.ts";
import type { Defences } from "../proof/defences.ts";
import type { Standing } from "./game.ts";
import { type Line, startsWith } from "./line.ts";
import { analysisOf, reviewOf } from "./needs.ts";
import { type Play, pathOf, shownStanding } from "./play.ts";

/** All that there is to show of a game: its state, its standing, and what the API has said so far. */
export interface Scene extends Play, Standing {
  /** The moves on the board. */
  readonly path: Line;
  readonly analysis?: AnalysisAnswer;
  readonly defences?: Defences;
  readonly report?: ReviewAnswer;
  /** What the review says of the last move on the board, if that is a move of the game. */
  readonly reviewed?: ReviewedMove;
}

const MOST_SUGGESTED = 5;

export function sceneOf(play: Play): Scene {
  const path = pathOf(play);
  const report = known(reviewOf(play));
  return {
    ...play,
    ...shownStanding(play),
    path,
    analysis: known(analysisOf(play)),
    defences: defencesOf(play),
    report,
    reviewed: startsWith(play.game.moves, path) ? report?.review[play.shown - 1] : undefined,
  };
}

/** After a blunder it is the review's, so that the board shows the line that the review lists. */
export function continuationOf({ reviewed, analysis }: Scene): Line {
  return reviewed?.line.length ? reviewed.line : (analysis?.continuation ?? []);
}

/** The few moves worth a look. One that is proven to lose is among them only if every move is. */
export function bestFew({ values }: AnalysisAnswer): MoveValue[] {
  const isLost = values[0].outcome === "loss";
  return values.filter(({ outcome }) => isLost || outcome !== "loss").slice(0, MOST_SUGGESTED);
}
