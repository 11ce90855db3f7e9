import type { SheetAnswer } from "./answers.ts";
import type { SheetQuestion } from "./question.ts";

/** How each kind of cell is drawn. The fills differ in lightness too, for cells too small to letter. */
const TILES = [
  { cell: "A", id: "a", fill: "#1f5fd6", ink: "#fff", label: "A" },
  { cell: "B", id: "b", fill: "#ffb070", ink: "#1c2330", label: "B" },
  { cell: "*", id: "both", fill: "#1c2330", ink: "#fff", label: "AB" },
  { cell: "#", id: "black", fill: "#1c2330", ink: "#fff", label: "" },
] as const;

type Tile = (typeof TILES)[number];

const LONGER_SIDE_PIXELS = 640;
const LARGEST_CELL_PIXELS = 48;
/** Keeps black cells at the edge apart from a dark page. */
const MARGIN_PIXELS = 4;
/** Smaller cells get no letters or grid lines, which would only blur them. */
const SMALLEST_LETTERED_PIXELS = 10;

/**
 * The overlay, or X on a No, on its own background for dark pages. Each kind of cell is one path, stroked
 * one cell wide along its runs with a lettered tile, so a run costs about six bytes however long it is.
 */
export function sheetPicture({ overlay, reason }: SheetAnswer, { xRows }: SheetQuestion): string {
  const rows = overlay ?? xRows;
  const [height, width] = [rows.length, rows[0].length];
  const pixels = Math.min(LARGEST_CELL_PIXELS, Math.ceil(LONGER_SIDE_PIXELS / Math.max(height, width)));
  const lettered = pixels >= SMALLEST_LETTERED_PIXELS;
  const title = reason ? `No: ${reason.message} This is X.` : "Yes: X, with the sheets that cover each cell.";
  const [outerWidth, outerHeight] = [width, height].map((side) => side * pixels + 2 * MARGIN_PIXELS);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${outerWidth}" height="${outerHeight}"`,
    ` viewBox="0 0 ${outerWidth} ${outerHeight}"><title>${title}</title>`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    `<g transform="translate(${MARGIN_PIXELS} ${MARGIN_PIXELS}) scale(${pixels})">`,
    lettered ? pattern("blank", "#fff", "") : "",
    `<rect class="sheet" width="${width}" height="${height}" fill="${lettered ? "url(#blank)" : "none"}"/>`,
    ...TILES.map((tile) => layer(rows, tile, lettered)),
    "</g></svg>\n",
  ].join("");
}

function layer(rows: readonly string[], { cell, id, fill, ink, label }: Tile, lettered: boolean): string {
  const runs = rows.map((cells, row) => runsOf(cells, row, cell)).join("");
  if (runs === "") return "";
  const text = `<text x="10" y="13.5" fill="${ink}" font-family="sans-serif" font-size="10" text-anchor="middle">${label}</text>`;
  const tile = lettered ? pattern(id, fill, label && text) : "";
  return `${tile}<path class="${id}" stroke="${lettered ? `url(#${id})` : fill}" d="${runs}"/>`;
}

function pattern(id: string, fill: string, content: string): string {
  return (
    `<pattern id="${id}" width="1" height="1" patternUnits="userSpaceOnUse" viewBox="0 0 20 20">` +
    `<rect width="20" height="20" fill="${fill}" stroke="#9aa3b2" stroke-width=".6"/>${content}</pattern>`
  );
}

/** Joined a row at a time: one chain of a million small strings would take many times the picture's size. */
function runsOf(cells: string, row: number, cell: string): string {
  const runs: string[] = [];
  let end = 0;
  for (let start = cells.indexOf(cell); start >= 0; start = cells.indexOf(cell, end)) {
    const move = runs.length === 0 ? `M${start} ${row}.5` : `m${start - end} 0`;
    for (end = start + 1; cells[end] === cell; ) end++;
    runs.push(`${move}h${end - start}`);
  }
  return runs.join("");
}
