import { button, fill, find, write } from "./dom.ts";
import { change, type Notice, state } from "./store.ts";

export function showStatus(headline: string, detail = ""): void {
  write("#headline", state.notice?.headline ?? headline);
  write("#detail", detail);
}

/** A notice takes the place of the verdict's detail, so that it covers nothing. */
export function showNotice(notice?: Notice): void {
  const { text = "", offers = [], isCalm = false } = notice ?? {};
  write("#problem", text);
  find("#notice").classList.toggle("calm", isCalm);
  fill(
    find("#offers"),
    offers.map(({ label }, index) => button(label, () => state.notice?.offers?.[index].take(), label)),
  );
}

/** The forms that replace a puzzle can be a screen below it. */
export function revealStage(): void {
  // On a phone the stage may be stuck to the screen, far down its desk. On a desktop the desk has no box.
  const tops = ["#desk", "#stage"].map((selector) => find(selector).getBoundingClientRect().top);
  scrollBy(0, Math.min(0, ...tops));
}

export interface Wait {
  activity: string;
  readonly since: number;
}

const waits: Wait[] = [];
let clock: number | undefined;

/** Says what the page is waiting for and counts the seconds, for as long as `work` takes. */
export async function waiting<Result>(
  activity: string,
  work: (wait: Wait) => Promise<Result>,
): Promise<Result> {
  const wait = { activity, since: performance.now() };
  waits.push(wait);
  showProgress();
  try {
    return await work(wait);
  } finally {
    waits.splice(waits.indexOf(wait), 1);
    showProgress();
  }
}

function showProgress(): void {
  const wait = waits.at(-1);
  find("#stage").classList.toggle("waiting", wait !== undefined);
  write("#activity", wait?.activity ?? "");
  write("#elapsed", wait ? `${((performance.now() - wait.since) / 1000).toFixed(1)} s` : "");
  clearTimeout(clock);
  if (wait) clock = window.setTimeout(showProgress, 100);
}

find("#dismiss").addEventListener("click", () => change({}));
