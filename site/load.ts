import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { LIMITS } from "../lib/limits.ts";
import { Refusal } from "./api/refusal.ts";
import { field, find, onSubmit } from "./dom.ts";
import { revealStage, waiting } from "./status.ts";
import { change, onChange, type State } from "./store.ts";

let loading = new AbortController();

/** Replaces a puzzle with one that the API reads or makes. If that fails, nothing changes. */
export async function load(fetchChanges: (signal: AbortSignal) => Promise<Partial<State>>): Promise<void> {
  loading.abort();
  loading = new AbortController();
  const { signal } = loading;
  try {
    // The whole of it counts as waiting, and not only its calls.
    const changes = await waiting("Loading", () => fetchChanges(signal));
    change(changes, "new");
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    const offers = error.fault ? [] : [{ label: "Try again", take: () => load(fetchChanges) }];
    change({ notice: { text: error.message, headline: "Not loaded", offers, ...error.more } });
  }
  revealStage();
}

/** Loads whatever is pasted into a form, or opened with its file button. */
export function onPaste(
  form: HTMLElement,
  read: (file: Blob, signal: AbortSignal) => Promise<Partial<State>>,
): void {
  const picker = field(form, "file");
  onSubmit(form, () => load((signal) => read(new Blob([field(form, "text").value]), signal)));
  find(".open", form).addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    // Choosing the same file again must count as a change.
    picker.value = "";
    if (file) load((signal) => read(file, signal));
  });
}

/** What to send to the API. */
export async function textOf(file: Blob): Promise<string> {
  if (file.size <= LIMITS.bodyBytes) return legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
  const most = LIMITS.bodyBytes / 2 ** 20;
  throw new Refusal(`That is more than the ${most} MB that can be read.`, { code: "too_large" });
}

// Whoever has moved on to something else no longer wants what was loading.
onChange((entry) => entry === "new" && loading.abort());
addEventListener("popstate", () => loading.abort());
