import type { Cell } from "../lib/index.ts";
import { element, fill } from "./dom.ts";

/** How one cell looks and sounds. */
export interface Look {
  readonly classes: string;
  /** What a screen reader says after the cell's place. */
  readonly words: string;
  readonly text?: string;
  /** Follows `text` if the cell has room. */
  readonly more?: string;
  /** Stands under them if it has plenty. */
  readonly caption?: string;
  /** Shows under the pointer. */
  readonly title?: string;
}

/** What rows, columns and cells are called. */
export interface Coordinates {
  row(row: number): string;
  col(col: number): string;
  place(cell: Cell): string;
}

export const NUMBERED: Coordinates = {
  row: String,
  col: String,
  place: ([row, col]) => `Row ${row}, column ${col}`,
};

/** A grid with one tab stop, which the arrow keys move, and with its coordinates along two sides. */
export class Grid {
  readonly body = element("div", { role: "grid" });
  readonly #frame: HTMLElement;
  readonly #colLabels = element("div", { className: "col-labels", ariaHidden: "true" });
  readonly #rowLabels = element("div", { className: "row-labels", ariaHidden: "true" });
  #cells: HTMLElement[][] = [];
  #stop: Cell = [0, 0];

  /** Enter, Space or a click activates a cell. `isPointed` tells a click of a mouse or finger from the rest. */
  constructor(frame: HTMLElement, name: string, activate?: (cell: Cell, isPointed: boolean) => void) {
    this.#frame = frame;
    frame.append(this.#colLabels, this.#rowLabels, this.body);
    Object.assign(this.body, { ariaLabel: name, ariaReadOnly: String(activate === undefined) });
    this.body.addEventListener("focusin", (event) => this.#moveStop(cellOf(event) ?? this.#stop));
    // A click leaves no focus here, so that the arrow keys go on stepping through a game.
    this.body.addEventListener("mousedown", (event) => {
      event.preventDefault();
      (document.activeElement as HTMLElement | null)?.blur();
    });
    this.body.addEventListener("click", (event) => {
      const cell = cellOf(event);
      if (cell) activate?.(cell, event.detail > 0);
    });
    this.body.addEventListener("keydown", (event) => {
      if (event.altKey || event.metaKey) return;
      const destination = this.#destination(event);
      if (destination) this.at(destination)?.focus();
      else if (event.key === "Enter" || event.key === " ") activate?.(this.#stop, false);
      else return;
      event.preventDefault();
    });
  }

  at([row, col]: Cell): HTMLElement | undefined {
    return this.#cells[row]?.[col];
  }

  /** Changes cells in place while the shape stays the same, so that scrolling is kept. */
  draw(rows: readonly string[], lookOf: (character: string, cell: Cell) => Look, names = NUMBERED): void {
    if (rows.length !== this.#cells.length || rows[0].length !== this.#cells[0].length) this.#build(rows);
    fill(this.#rowLabels, labels(rows.length, names.row));
    fill(this.#colLabels, labels(rows[0].length, names.col));
    for (const [row, cells] of this.#cells.entries()) {
      for (const [col, cell] of cells.entries()) {
        paint(cell, names.place([row, col]), lookOf(rows[row][col], [row, col]));
      }
    }
  }

  /** Keeps the cells that both shapes have, since the focus may be on its way to one. */
  #build(rows: readonly string[]): void {
    const hadFocus = this.body.contains(document.activeElement);
    const lines = setChildren(this.body, rows.length, () => element("div", { role: "row" }));
    this.#cells = lines.map((line, row) =>
      setChildren(line, rows[row].length, (col) => {
        const cell = element("div", { role: "gridcell", tabIndex: -1 });
        Object.assign(cell.dataset, { row, col });
        return cell;
      }),
    );
    this.#frame.style.setProperty("--rows", String(rows.length));
    this.#frame.style.setProperty("--cols", String(rows[0].length));
    this.#moveStop(this.at(this.#stop) ? this.#stop : [0, 0]);
    if (hadFocus) this.at(this.#stop)?.focus();
  }

  #moveStop(stop: Cell): void {
    this.at(this.#stop)?.setAttribute("tabindex", "-1");
    this.at(stop)?.setAttribute("tabindex", "0");
    this.#stop = stop;
  }

  #destination({ key, ctrlKey }: KeyboardEvent): Cell | undefined {
    const [row, col] = this.#stop;
    const lastRow = this.#cells.length - 1;
    const destinations: Record<string, Cell> = {
      ArrowUp: [row - 1, col],
      ArrowDown: [row + 1, col],
      ArrowLeft: [row, col - 1],
      ArrowRight: [row, col + 1],
      Home: [ctrlKey ? 0 : row, 0],
      End: [ctrlKey ? lastRow : row, this.#cells[0].length - 1],
      PageUp: [0, col],
      PageDown: [lastRow, col],
    };
    return destinations[key];
  }
}

function setChildren(
  parent: HTMLElement,
  count: number,
  make: (index: number) => HTMLElement,
): HTMLElement[] {
  for (const extra of [...parent.children].slice(count)) extra.remove();
  for (let index = parent.children.length; index < count; index++) parent.append(make(index));
  return [...parent.children] as HTMLElement[];
}

/** Touches only what differs: a stroke redraws four grids of up to a thousand cells at every step. */
function paint(cell: HTMLElement, place: string, look: Look): void {
  const { classes, words, text = "", more = "", caption = "", title = "" } = look;
  if (cell.className !== classes) cell.className = classes;
  if (cell.title !== title) cell.title = title;
  if (cell.ariaLabel !== `${place}: ${words}`) cell.ariaLabel = `${place}: ${words}`;
  if (cell.textContent === text + more + caption) return;
  const label = element("span", {}, text, element("span", {}, more));
  if (more) label.style.setProperty("--letters", String((text + more).length));
  cell.replaceChildren(...(text ? [label, element("small", {}, caption)] : []));
}

function labels(count: number, nameOf: (index: number) => string): HTMLElement[] {
  return Array.from({ length: count }, (_, index) => element("span", {}, nameOf(index)));
}

function cellOf({ target }: Event): Cell | undefined {
  const { row, col } = (target as HTMLElement).dataset;
  return row === undefined ? undefined : [Number(row), Number(col)];
}
