import type { SheetAnswer } from "../../lib/index.ts";
import { SHEET_NAMES, type SheetName, type SheetRows } from "../../lib/sheet/sheet.ts";
import { find, write } from "../dom.ts";
import { Grid, type Look } from "../grid.ts";
import { lastResultOf } from "../memo.ts";
import { showStatus } from "../status.ts";
import { canBeDrawn } from "./drawing.ts";
import { showSheet, TRANSPARENT } from "./editor.ts";

const LOOKS: Readonly<Record<string, Look>> = {
  A: { classes: "from-a", words: "A", text: "A" },
  B: { classes: "from-b", words: "B", text: "B" },
  "*": { classes: "from-both", words: "both A and B", text: "AB" },
};

const overlayGrid = new Grid(find("#overlay"), "Overlay");
const sourceOf = lastResultOf((svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`);

export function blankSheetOf(sheets: SheetRows): SheetName | undefined {
  return SHEET_NAMES.find((name) => !sheets[name].some((row) => row.includes("#")));
}

export function showVerdict(sheets: SheetRows, solved?: SheetAnswer): void {
  const blank = blankSheetOf(sheets);
  if (blank) showStatus("Keep drawing", `Sheet ${blank.toUpperCase()} is still empty.`);
  else if (solved?.placement) {
    const { a, b } = solved.placement;
    showStatus("Yes: A and B make X", `Put A’s top-left cell at [${a}] of X, and B’s at [${b}].`);
  } else if (solved) showStatus("No: A and B cannot make X", solved.reason?.message);
  else showStatus("Can A and B make X?");
}

/** With no overlay, a blank one of X's shape keeps its place, so that the page holds still while drawing. */
export function showOverlay(x: readonly string[], solved?: SheetAnswer): void {
  write("#overlay-title", solved?.answer === "No" ? "No overlay" : "Overlay");
  showSheet(overlayGrid, solved?.overlay ?? x, (cell) => LOOKS[cell] ?? TRANSPARENT);
}

export function showPicture(sheets: SheetRows, solved?: SheetAnswer, svg?: string): void {
  const picture = find<HTMLImageElement>("#picture");
  picture.hidden = svg === undefined;
  if (svg !== undefined && picture.src !== sourceOf(svg)) picture.src = sourceOf(svg);
  const [a, b, x] = SHEET_NAMES.map((name) => `${sheets[name].length}×${sheets[name][0].length}`);
  const shown = solved?.answer === "No" ? "This is X" : "This is the overlay";
  write(
    "#picture-words",
    `A is ${a}, B is ${b} and X is ${x}: too large to draw on. ${svg ? `${shown}.` : ""}`,
  );
  find("#overlay-key").hidden = !canBeDrawn(sheets) && solved?.answer !== "Yes";
}
