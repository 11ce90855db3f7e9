import { isDeepStrictEqual } from "node:util";
import pRetry, { AbortError } from "p-retry";
import { EFFORTS, type Effort } from "../../lib/effort.ts";
import { OWN, THEIRS } from "../../lib/game/certificate/grid.ts";
import { verify } from "../../lib/game/certificate/index.ts";
import type { Piece } from "../../lib/game/engine/index.ts";
import type { Position } from "../../lib/game/position.ts";
import type { ProofAnswer } from "../../lib/game/proof/answer.ts";
import { claimedFields } from "../../lib/game/proof/frame.ts";
import { pieceName } from "../../lib/game/proof/piece.ts";
import { UsageError } from "../errors.ts";
import type { Task } from "./piece.ts";
import type { Game } from "./worker.ts";

const ROUTE = "/v1/tic-tac-toe/proof";
/** Longer than API Gateway waits, so that its own refusal is what gets reported. */
const TIMEOUT_MS = 35_000;
const RETRIES = { retries: Number.POSITIVE_INFINITY, minTimeout: 250, maxTimeout: 5000, randomize: true };
/** A busy deployment is asked again for as long as any job has had an answer within this time. */
const PATIENCE_MS = 30_000;
/** A reply that is no answer, or a false one, is asked for again only so often. */
const MOST_FAULTS = 6;

/** What the gateway's own refusals mostly mean. */
const CAUSES: Readonly<Record<number, string>> = {
  401: "Behind an authorizer, set GRIDJUDGE_AUTHORIZATION.",
  403: "An authorizer refuses the call, or this URL goes round the CDN.",
  404: "The daily budget has closed the API, or the deployment has no proof route yet.",
  429: "It stays throttled: use fewer --jobs, or raise its searchThrottle.",
  503: "The daily budget has closed the API, or Lambda has no copy to spare.",
};

/** The deployment does not answer as it should. */
class Unavailable extends Error {
  constructor(cause: string) {
    super(`${cause} The work so far is kept.`);
  }
}

/** A throttle, or an account whose copies of its functions are all busy. Both pass. */
class Busy extends Unavailable {}

/** Asks the proof route of the user's own deployment. */
export class Deployment {
  private readonly url: string;
  /** The place in `EFFORTS` of the most that it has not refused. */
  private mostEffort = EFFORTS.length - 1;

  private answeredAt = performance.now();

  constructor(api: string) {
    if (!/^https?:\/\//i.test(api) || !URL.canParse(api))
      throw new UsageError("--api must be a URL that starts with https:// or http://.");
    this.url = api.replace(/\/+$/, "") + ROUTE;
  }

  /** The checked certificate that the route gives at its usual effort, if it gives one. */
  certificateOf(position: Position, signal: AbortSignal): Promise<string | null> {
    const request = claimedFields(position);
    const check = async ({ certificate }: ProofAnswer): Promise<string | null> => {
      const claim: object = certificate === null ? request : verify(certificate);
      if (!isDeepStrictEqual({ ...claim, ...request }, { ...claim }))
        throw new Error("It is about another position.");
      return certificate;
    };
    return this.ask(request, "normal", check, signal);
  }

  /** `check` throws if the piece is false. */
  solve<Checked>(
    game: Game,
    task: Task,
    check: (piece: Piece) => Promise<Checked>,
    signal: AbortSignal,
  ): Promise<Checked> {
    const { rows, cols, k, rule, hasBegun } = game;
    const marks = Array.from(task.board, (holds) =>
      holds === OWN ? "X" : holds === THEIRS ? "O" : ".",
    ).join("");
    const board = Array.from({ length: rows }, (_, row) => marks.slice(row * cols, (row + 1) * cols));
    const first = hasBegun === (task.player === 0) ? "A" : "B";
    const request = {
      rows,
      cols,
      k,
      rule,
      board,
      first,
      next: "A",
      piece: pieceName(task),
    };
    return this.ask(request, "deep", async (answer) => check(JSON.parse(answer.piece ?? "")), signal);
  }

  /** Asks until `check` accepts an answer. */
  private ask<Checked>(
    request: object,
    effort: Effort,
    check: (answer: ProofAnswer) => Promise<Checked>,
    signal: AbortSignal,
  ): Promise<Checked> {
    const askedAt = performance.now();
    let faults = 0;
    const attempt = async (): Promise<Checked> => {
      const answer = await this.post(request, effort, signal);
      return check(answer).catch((error) => {
        throw new Unavailable(`${this.url} gave an answer that does not pass the checker. ${error.message}`);
      });
    };
    return pRetry(attempt, {
      ...RETRIES,
      signal,
      shouldRetry: ({ error }) =>
        error instanceof Busy
          ? performance.now() - Math.max(askedAt, this.answeredAt) < PATIENCE_MS
          : ++faults < MOST_FAULTS,
    });
  }

  private async post(request: object, wanted: Effort, signal: AbortSignal): Promise<ProofAnswer> {
    const effort = Math.min(EFFORTS.indexOf(wanted), this.mostEffort);
    const authorization = process.env.GRIDJUDGE_AUTHORIZATION;
    const [status, body] = await fetch(this.url, {
      method: "POST",
      headers: { "content-type": "application/json", ...(authorization && { authorization }) },
      body: JSON.stringify({ ...request, effort: EFFORTS[effort] }),
      signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
    })
      .then(
        async (response) =>
          [response.status, await response.json().catch(() => null)] as [
            number,
            ProofAnswer & Record<string, string>,
          ],
      )
      .catch(({ cause, message }) =>
        Promise.reject(new Unavailable(`No answer from ${this.url}: ${cause?.message || message}.`)),
      );
    if (status === 200) {
      this.answeredAt = performance.now();
      return body;
    }
    // The deployment allows less, or its functions are too slow for that much.
    if (["effort_not_allowed", "not_reached"].includes(body?.code) && effort > 0) {
      this.mostEffort = Math.min(this.mostEffort, effort - 1);
      return this.post(request, wanted, signal);
    }
    const message = `${this.url} answers ${status}. ${CAUSES[status] ?? JSON.stringify(body?.detail ?? body?.message ?? "")}`;
    if (status === 429 || status === 503) throw new Busy(message);
    throw status >= 500 ? new Unavailable(message) : new AbortError(new Unavailable(message));
  }
}
