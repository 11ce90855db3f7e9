import type { ErrorCode, ErrorPlace } from "../../lib/errors.ts";
import type { Notice } from "../store.ts";
import type { Reply, Request } from "./request.ts";

/** What the API found wrong with a request. */
export interface Fault extends ErrorPlace {
  readonly code: ErrorCode;
}

/** Why there is no answer, in words for the person at the page. */
export class Refusal extends Error {
  /** Absent if the request may be sound, and so is worth sending again. */
  readonly fault?: Fault;
  /** What a notice of it should hold besides. */
  readonly more: Pick<Notice, "headline" | "request" | "offers">;

  constructor(message: string, fault?: Fault, more: Refusal["more"] = {}) {
    super(message);
    this.fault = fault;
    this.more = more;
  }
}

export const NO_CONNECTION = new Refusal("The API could not be reached. Check your connection.");
export const TOO_SLOW = new Refusal("The API did not answer in half a minute.");
export const NOT_THE_API = new Refusal(
  "Something other than the API answered. Your network may want you to sign in.",
);

const STATUS_WORDS: Readonly<Record<number, string>> = {
  401: "The API wants you to sign in first",
  403: "The API does not let you in",
  // A stack closes by switching off its endpoint, or behind a custom domain by stopping its functions.
  404: "The API is closed for now. It has probably spent its daily budget",
  413: "That is more than the API takes in one request",
  429: "The API is getting too many requests. Wait a moment",
  503: "The API is busy, or closed for now because it has spent its daily budget",
  504: "The API took too long to answer",
};

/** The handlers send a problem, the gateway sends a message, and a proxy may send anything. */
export function refusalOf(reply: Reply, request: Request): Refusal {
  const { status } = reply;
  const { detail, ...problem } = jsonOf(reply) as Fault & { detail?: unknown };
  if (typeof detail === "string" && problem.code) {
    return new Refusal(detail, status < 500 ? problem : undefined, { request });
  }
  const words = status < 500 ? "The API refused the request" : "The API failed to answer";
  return new Refusal(`${STATUS_WORDS[status] ?? words} (HTTP ${status}).`);
}

export function jsonOf({ text }: Reply): object {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}
