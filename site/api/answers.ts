// An answer is looked up by its request, so a slow one can never be shown on another position.

import { find, onClick } from "../dom.ts";
import { change, refresh } from "../store.ts";
import { Refusal } from "./refusal.ts";
import { keyOf } from "./request.ts";
import { type Call, send } from "./send.ts";

/** A call that the state needs answered. */
export interface Need<Answer> extends Call<Answer> {
  /** Acts on the answer, which is then not remembered. */
  use?(answer: Answer): void;
  /** Changes the state so that it needs something else, and says whether it could. */
  avoid?(refusal: Refusal): boolean;
}

// biome-ignore lint/suspicious/noExplicitAny: each need in a list has its own type of answer.
export type AnyNeed = Need<any>;

const MOST_REMEMBERED = 64;

const answers = new Map<string, unknown>();

/** The latest call. It stays here after failing, so that it is not sent again until someone says so. */
let asked: { readonly key: string; readonly controller: AbortController } | undefined;

export function known<Answer>(need?: Need<Answer>): Answer | undefined {
  return need && (answers.get(keyOf(need)) as Answer | undefined);
}

/** Asks for the first need that is not met, and gives up any other call. Each answer draws the page again. */
export function meet(...needs: (AnyNeed | undefined)[]): void {
  const need = needs.find((each) => each && known(each) === undefined);
  if (need && keyOf(need) === asked?.key) return;
  forget();
  if (need === undefined) return;
  asked = { key: keyOf(need), controller: new AbortController() };
  const { key, controller } = asked;
  send(need, controller.signal).then(
    (answer) => {
      forget();
      if (need.use) need.use(answer);
      else remember(key, answer);
    },
    (error) => controller.signal.aborted || stall(need, error),
  );
}

function remember(key: string, answer: unknown): void {
  const [oldest] = answers.keys();
  if (answers.size === MOST_REMEMBERED) answers.delete(oldest);
  answers.set(key, answer);
  refresh();
}

function stall(need: AnyNeed, error: unknown): void {
  if (!(error instanceof Refusal)) throw error;
  if (need.avoid?.(error)) return;
  find("#stalled").hidden = false;
  change({ notice: { text: error.message, offers: [{ label: "Try again", take: askAgain }] } });
}

function forget(): void {
  asked?.controller.abort();
  asked = undefined;
  find("#stalled").hidden = true;
}

function askAgain(): void {
  forget();
  change({});
}

onClick("#ask-again", askAgain);
addEventListener("online", () => find("#stalled").hidden || askAgain());
