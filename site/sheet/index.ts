import type { CasesAnswer } from "../../lib/cases.ts";
import type { SheetAnswer } from "../../lib/index.ts";
import { SHEET_NAMES, type SheetRows } from "../../lib/sheet/sheet.ts";
import { writeSheetText } from "../../lib/sheet/text.ts";
import { known, meet, type Need } from "../api/answers.ts";
import { showRequests } from "../api/log.ts";
import { send } from "../api/send.ts";
import { copyOnClick, field, find, onClick, onSubmit, setAvailable, write } from "../dom.ts";
import { onKeys } from "../keys.ts";
import { load, onPaste, textOf } from "../load.ts";
import { lastResultOf } from "../memo.ts";
import { change, type Entry, type State, state } from "../store.ts";
import {
  canBeDrawn,
  cleared,
  type Drawing,
  LONGEST_DRAWN_SIDE,
  type Origin,
  redrawn,
  undone,
} from "./drawing.ts";
import { addEditor } from "./editor.ts";
import { blankSheetOf, showOverlay, showPicture, showVerdict } from "./verdict.ts";

const ROUTE = "v1/ideal-sheet";
/** The route is throttled, so a stroke is sent once it pauses. */
const DRAWING_PAUSE_MS = 200;

const editors = SHEET_NAMES.map(addEditor);
const casesForm = find("#cases");
const bodyOf = lastResultOf((sheets: SheetRows) =>
  blankSheetOf(sheets) ? undefined : JSON.stringify(sheets),
);

export function showSheets({ sheets, origin, before, after }: Drawing): void {
  const isDrawn = canBeDrawn(sheets);
  const body = bodyOf(sheets);
  const verdict = body === undefined ? undefined : verdictOn(body);
  const picture = body === undefined || isDrawn ? undefined : pictureOf(body);
  const generated = origin && caseFrom(origin);

  find("#sheets").hidden = !isDrawn;
  find("#large-sheets").hidden = isDrawn;
  if (isDrawn) {
    for (const [index, name] of SHEET_NAMES.entries()) editors[index](sheets[name]);
    showOverlay(sheets.x, known(verdict));
  }
  showVerdict(sheets, known(verdict));
  showPicture(sheets, known(verdict), known(picture));
  showTrap(sheets, origin, known(generated));
  setAvailable("#undo-drawing", before !== undefined);
  setAvailable("#redo-drawing", after !== undefined);
  showRequests(state.notice?.request, verdict, picture, generated);
  meet(generated, verdict, picture);
}

function verdictOn(body: string): Need<SheetAnswer> {
  return { path: ROUTE, body, activity: "Solving", expects: "answer", delayMs: DRAWING_PAUSE_MS };
}

function pictureOf(body: string): Need<string> {
  return { path: `${ROUTE}?format=svg`, body, activity: "Drawing" };
}

function caseFrom({ seed, size }: Origin): Need<CasesAnswer> {
  const path = `${ROUTE}/cases?seed=${seed}&count=1&size=${size}`;
  return { path, activity: "Generating a case", expects: "cases" };
}

function showTrap(sheets: SheetRows, origin?: Origin, generated?: CasesAnswer): void {
  const trap = generated?.cases[0];
  // A link may come from a release whose generator made another case of this seed.
  const isThisCase = trap !== undefined && trap.input === writeSheetText(sheets);
  find("#trap").hidden = !isThisCase;
  find("#puzzle-words").hidden = isThisCase;
  write("#trap-origin", isThisCase ? `Seed ${origin?.seed}, largest side ${origin?.size}` : "");
  write("#mistake", isThisCase ? trap.mistake : "");
}

async function readSheets(body: string, signal: AbortSignal, origin?: Origin): Promise<Partial<State>> {
  const call = {
    path: `${ROUTE}?echo=true`,
    body,
    activity: "Reading the sheets",
    expects: "sheets",
  } as const;
  const { sheets } = await send<Required<SheetAnswer>>(call, signal);
  return { sheet: redrawn(state.sheet, sheets, origin) };
}

async function nextCase(signal: AbortSignal): Promise<Partial<State>> {
  const origin = {
    seed: field(casesForm, "seed").valueAsNumber,
    size: field(casesForm, "size").valueAsNumber,
  };
  const { cases } = await send(caseFrom(origin), signal);
  const changes = await readSheets(cases[0].input, signal, origin);
  field(casesForm, "seed").valueAsNumber = origin.seed + 1;
  return changes;
}

function undo(entry?: Entry): void {
  change({ sheet: undone(state.sheet) }, entry);
}

function redo(entry?: Entry): void {
  change({ sheet: state.sheet.after ?? state.sheet }, entry);
}

field(casesForm, "size").max = String(LONGEST_DRAWN_SIDE);
onSubmit(casesForm, () => load(nextCase));
onPaste(find("#paste-sheets"), async (file, signal) => readSheets(await textOf(file), signal));
onClick("#undo-drawing", undo);
onClick("#redo-drawing", redo);
onClick("#clear-sheets", () => change({ sheet: redrawn(state.sheet, cleared(state.sheet.sheets)) }, "new"));
onKeys("sheet", { "Control+z": undo, "Control+y": redo, "Control+Shift+z": redo });
copyOnClick(find("#copy-sheets"), () => writeSheetText(state.sheet.sheets));
