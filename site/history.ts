// The state is kept as links and in no other form, so whatever a browser has stored opens as a link does.

import { linkedPlay, playFields } from "./game/link.ts";
import { DamagedLink, LinkReader, queryOf } from "./link.ts";
import { lastResultOf } from "./memo.ts";
import { drawingFields, linkedDrawing } from "./sheet/link.ts";
import { change, type Entry, onChange, PUZZLES, type Puzzle, type State, state } from "./store.ts";

/** Room for three sheets of 100×100, and for any game. */
const LONGEST_LINK = 32_000;
/** The query of a puzzle that only the history's entry can hold. */
const TOO_LARGE = "too-large";

/**
 * A work is one game or drawing, from the change that began it to the one that replaces it. Changing tabs gives
 * it several entries, and each must open it as it was left, so a stored link ends with its work's number.
 */
const WORK = "&work=";
let lastWork = Date.now();
const works: Record<Puzzle, number> = { game: ++lastWork, sheet: ++lastWork };
const latestOfWork = new Map<number, string>();

const gameLink = lastResultOf((play: State["game"]) => `#game?${queryOf(playFields(play))}`);
const sheetLink = lastResultOf((drawing: State["sheet"]) => `#sheet?${queryOf(drawingFields(drawing))}`);

function linkOf(puzzle: Puzzle): string {
  return puzzle === "game" ? gameLink(state.game) : sheetLink(state.sheet);
}

/** The address of what is shown, unless it is too large to have one. */
export function address(): string | undefined {
  const link = linkOf(state.puzzle);
  return link.length <= LONGEST_LINK ? new URL(link, location.href).href : undefined;
}

/** What a link changes. One with no fields, such as a tab's, returns to what that puzzle showed last. */
function changesOf(link: string): Pick<State, "puzzle"> & Partial<State> {
  const [name, query] = link.slice(1).split("?");
  const puzzle = PUZZLES.find((each) => each === (name || "game"));
  if (puzzle === undefined) throw new DamagedLink("it names no puzzle");
  if (!query || link === linkOf(puzzle)) return { puzzle };
  if (query === TOO_LARGE) throw new DamagedLink("what it showed was too large to fit in it");
  const reader = new LinkReader(query);
  const shown = puzzle === "game" ? { game: linkedPlay(reader) } : { sheet: linkedDrawing(reader) };
  const text = `Part of this link was left out: ${reader.flaws.join("; ")}.`;
  return { puzzle, ...shown, notice: reader.flaws.length > 0 ? { text, isCalm: true } : undefined };
}

function open(stored: string): void {
  const [link, work] = stored.split(WORK);
  try {
    const changes = changesOf(latestOfWork.get(Number(work)) ?? link);
    if (work) works[changes.puzzle] = Number(work);
    else if (changes.puzzle in changes) works[changes.puzzle] = ++lastWork;
    change(changes);
    latestOfWork.set(works[changes.puzzle], linkOf(changes.puzzle));
  } catch (error) {
    if (!(error instanceof DamagedLink)) throw error;
    const notice = { text: `This link cannot be opened: ${error.message}.` };
    change({ puzzle: link.startsWith("#sheet") ? "sheet" : "game", notice });
  }
}

/** A browser may refuse to store anything, and the page must work on. */
function attempt(useStorage: () => void): void {
  try {
    useStorage();
  } catch {}
}

/** What the current entry holds. Reading `history.state` would copy it, and it can be megabytes long. */
let saved: string | undefined;

function save(entry: Entry): void {
  if (entry === "later") return;
  const { puzzle } = state;
  const link = linkOf(puzzle);
  if (link === saved) return;
  saved = link;
  if (entry === "new") works[puzzle] = ++lastWork;
  latestOfWork.set(works[puzzle], link);
  const hash = link.length <= LONGEST_LINK ? link : `#${puzzle}?${TOO_LARGE}`;
  attempt(() =>
    history[entry === "new" ? "pushState" : "replaceState"](link + WORK + works[puzzle], "", hash),
  );
}

function openEntry(): void {
  saved = undefined;
  open(history.state ?? location.hash);
}

/** An entry holds one puzzle. The session holds the latest of both, for a reload. */
export function startHistory(): void {
  for (const puzzle of PUZZLES) attempt(() => open(sessionStorage.getItem(puzzle) ?? ""));
  // The entry is written at every change and the session only on leaving, so the entry is never behind.
  latestOfWork.delete(Number(history.state?.split(WORK)[1]));
  onChange(save);
  addEventListener("popstate", openEntry);
  for (const endOfGesture of ["pointerup", "pointercancel", "keyup", "change"]) {
    addEventListener(endOfGesture, () => save("same"));
  }
  document.addEventListener("visibilitychange", () => {
    for (const puzzle of PUZZLES) {
      attempt(() => {
        // If the new one is refused, an older one must not pass for it.
        sessionStorage.removeItem(puzzle);
        sessionStorage.setItem(puzzle, linkOf(puzzle) + WORK + works[puzzle]);
      });
    }
  });
  openEntry();
}
