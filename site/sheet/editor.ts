import type { Cell } from "../../lib/index.ts";
import type { SheetName } from "../../lib/sheet/sheet.ts";
import { field, find, fromTemplate } from "../dom.ts";
import { Grid, type Look } from "../grid.ts";
import { showSize, typedSize } from "../size.ts";
import { change, type Entry, state } from "../store.ts";
import { type Drawing, inked, LONGEST_DRAWN_SIDE, redrawn, resized } from "./drawing.ts";

const BLACK: Look = { classes: "black", words: "black" };
export const TRANSPARENT: Look = { classes: "", words: "transparent" };

/** With a wider sheet, each has a row of the page to itself. */
const WIDEST_PAIRED = 16;
/** More than a finger wobbles as it comes down. */
const SIDEWAYS_PIXELS = 12;

export function showSheet(grid: Grid, rows: readonly string[], lookOf: (cell: string) => Look): void {
  const panel = grid.body.closest("section") as HTMLElement;
  panel.classList.toggle("wide", rows[0].length > WIDEST_PAIRED);
  panel.classList.toggle("dense", Math.max(rows.length, rows[0].length) > WIDEST_PAIRED);
  grid.draw(rows, lookOf);
}

/** Adds one sheet's grid and size fields to the page, and returns the function that shows rows in them. */
export function addEditor(name: SheetName): (rows: readonly string[]) => void {
  const title = `Sheet ${name.toUpperCase()}`;
  const panel = fromTemplate("#editor");
  panel.id = `sheet-${name}`;
  find("h3", panel).textContent = title;
  find("#overlay-panel").before(panel);

  const [height, width] = [field(panel, "rows"), field(panel, "cols")];
  height.ariaLabel = `${title} rows`;
  width.ariaLabel = `${title} columns`;
  for (const input of [height, width]) input.addEventListener("change", () => resize(name, height, width));

  const grid = new Grid(find(".frame", panel), title, (cell, isPointed) => {
    const rows = state.sheet.sheets[name];
    // A pointer has drawn already, as it came down.
    if (!isPointed) edit(state.sheet, name, inked(rows, cell, cell, inkFor(rows, cell)), "same");
  });
  drawOnDrag(name, grid.body);

  return (rows) => {
    showSize(height, rows.length);
    showSize(width, rows[0].length);
    showSheet(grid, rows, (cell) => (cell === "#" ? BLACK : TRANSPARENT));
  };
}

/** However many steps a gesture has, each starts from the drawing `before` it, and so one Undo takes it back. */
function edit(before: Drawing, name: SheetName, rows: readonly string[], entry: Entry): void {
  change({ sheet: redrawn(before, { ...before.sheets, [name]: rows }) }, entry);
}

function inkFor(rows: readonly string[], [row, col]: Cell): string {
  return rows[row]?.[col] === "#" ? "." : "#";
}

function resize(name: SheetName, ...inputs: HTMLInputElement[]): void {
  const [height, width] = inputs.map((input) => typedSize(input, LONGEST_DRAWN_SIDE));
  for (const input of inputs) input.value = input.defaultValue;
  if (height && width) edit(state.sheet, name, resized(state.sheet.sheets[name], height, width), "new");
  else change({ notice: { text: `A sheet that is drawn has 1 to ${LONGEST_DRAWN_SIDE} rows and columns.` } });
}

interface Stroke {
  readonly before: Drawing;
  readonly ink: string;
  last: Cell;
  /** Where a finger came down, for as long as it may only mean to scroll. */
  touch?: PointerEvent;
}

/** A stroke inks every cell that it crosses alike: black, unless it began on black. */
function drawOnDrag(name: SheetName, body: HTMLElement): void {
  let stroke: Stroke | undefined;

  function cellUnder({ clientX, clientY }: PointerEvent): Cell {
    const { left, top, width } = body.getBoundingClientRect();
    const side = width / state.sheet.sheets[name][0].length;
    return [Math.floor((clientY - top) / side), Math.floor((clientX - left) / side)];
  }

  function extend(event: PointerEvent): void {
    if (stroke === undefined || !event.isPrimary || mayScroll(stroke, event)) return;
    const [rows, cell] = [state.sheet.sheets[name], cellUnder(event)];
    const drawn = inked(rows, stroke.last, cell, stroke.ink);
    Object.assign(stroke, { last: cell, touch: undefined });
    if (String(drawn) !== String(rows)) edit(stroke.before, name, drawn, "later");
  }

  body.addEventListener("pointerdown", (event) => {
    const before = state.sheet;
    // Leaving a size's field resizes its sheet, and so moves the cells from under the pointer.
    (document.activeElement as HTMLElement | null)?.blur();
    if (event.button !== 0 || !event.isPrimary || state.sheet !== before) return;
    body.setPointerCapture(event.pointerId);
    const last = cellUnder(event);
    const touch = event.pointerType === "mouse" ? undefined : event;
    stroke = { before, ink: inkFor(before.sheets[name], last), last, touch };
    extend(event);
  });
  body.addEventListener("pointermove", extend);
  body.addEventListener("pointerup", extend);
  // The browser has taken the touch for a scroll or a pinch, so it was not meant to draw.
  body.addEventListener("pointercancel", () => stroke && change({ sheet: stroke.before }));
  body.addEventListener("lostpointercapture", () => {
    stroke = undefined;
  });
}

/** A finger draws if it taps, or sets off sideways. Up or down, it scrolls the page. */
function mayScroll({ touch }: Stroke, { type, clientX, clientY }: PointerEvent): boolean {
  if (touch === undefined || type === "pointerup") return false;
  return Math.abs(clientX - touch.clientX) < Math.abs(clientY - touch.clientY) + SIDEWAYS_PIXELS;
}
