// What the API must be asked about a game. Each is a GET, which a CDN can answer.

import type { ProofAnswer } from "../../lib/game/proof/answer.ts";
import type { AnalysisAnswer, Effort, MoveAnswer, ReviewAnswer } from "../../lib/index.ts";
import type { AnyNeed, Need } from "../api/answers.ts";
import { wasSent } from "../api/log.ts";
import type { Refusal } from "../api/refusal.ts";
import type { Request } from "../api/request.ts";
import { type Fields, queryOf } from "../link.ts";
import { change, state } from "../store.ts";
import { type Game, isClassic } from "./game.ts";
import { gameFields } from "./link.ts";
import {
  after,
  awaitsOpponent,
  BEST_LEVEL,
  isAtEnd,
  type Play,
  shownGame,
  shownStanding,
  stepped,
  visited,
} from "./play.ts";

const LONGEST_WAIT: Readonly<Record<Effort, string>> = { quick: "0.1 s", normal: "1.5 s", deep: "12 s" };
/** Someone who is stepping through a game needs no analysis of the positions on the way. */
const STEPPING_PAUSE_MS = 150;

/** In the order in which they are asked. */
export function needsOf(play: Play): (AnyNeed | undefined)[] {
  return [
    awaitsOpponent(play) && !play.proof ? opponentsMove(play) : undefined,
    reviewOf(play),
    analysisOf(play),
  ];
}

/** The requests behind what is on screen. If there are none, the referee's, which the page can do without. */
export function requestsOf(play: Play): Request[] {
  if (play.proof) return [proofOf({ ...play.game, moves: play.proof.root }, play.effort)];
  const lastMove = opponentsMove(stepped(play, -1));
  const made = play.shown > 0 && wasSent(lastMove) ? lastMove : undefined;
  const requests = [...needsOf(play), made].filter((each) => each !== undefined);
  return requests.length > 0 ? requests : [search("", shownGame(play))];
}

function opponentsMove(play: Play): Need<MoveAnswer> {
  const { level, seed } = play;
  const effort = level === BEST_LEVEL ? play.effort : undefined;
  return {
    ...search("/move", shownGame(play), effort, { level, seed }),
    activity: "Choosing a move",
    expects: "move",
    use: ({ move }) =>
      move && change({ game: visited(state.game, after(state.game, move)), notice: state.notice }),
  };
}

export function analysisOf(play: Play): Need<AnalysisAnswer> | undefined {
  const { hints, effort } = play;
  if (hints === "none" || play.proof || play.brush || awaitsOpponent(play) || shownStanding(play).over)
    return undefined;
  return {
    ...search("/analysis", shownGame(play), effort),
    activity: `Analyzing (up to about ${LONGEST_WAIT[effort]})`,
    expects: "values",
    delayMs: isAtEnd(play) ? 0 : STEPPING_PAUSE_MS,
  };
}

export function reviewOf({ game, effort, review, proof }: Play): Need<ReviewAnswer> | undefined {
  if (!review || proof) return undefined;
  const activity = `Reviewing (up to about ${LONGEST_WAIT[effort]})`;
  return { ...search("/review", game, effort), activity, expects: "review" };
}

export function proofOf(game: Game, effort: Effort): Need<ProofAnswer> {
  const activity = `Proving (up to about ${LONGEST_WAIT[effort]})`;
  return { ...search("/proof", game, effort), activity, expects: "certificate" };
}

/** The shortest request, since people will copy it. With no `effort` a deployment uses what it allows. */
function search(
  route: string,
  game: Game,
  effort?: Effort,
  more: Fields = {},
): Pick<Need<unknown>, "path" | "avoid"> {
  const query = queryOf({
    ...gameFields(game),
    ...(isClassic(game) && { rows: undefined, cols: undefined, k: undefined }),
    effort: effort === "normal" ? undefined : effort,
    ...more,
  });
  return { path: `v1/tic-tac-toe${route}?${query || "moves="}`, avoid: lowerEffort };
}

function lowerEffort({ fault }: Refusal): boolean {
  const { effort } = state.game;
  if (fault?.code !== "effort_not_allowed" || effort === "normal") return false;
  const text = `This deployment does not allow ${effort} effort, so the page is using less.`;
  change({ game: { ...state.game, effort: "normal" }, notice: { text, isCalm: true } });
  return true;
}
