import type { SheetAnswer } from "./answers.ts";
import type { SheetQuestion } from "./question.ts";

const COLOURS: Readonly<Record<string, string>> = {
  A: "#2563eb",
  B: "#ea580c",
  "*": "#7e22ce",
  "#": "#1f2937",
};
const LONGER_SIDE_PIXELS = 480;

/** An SVG of the overlay, or of X on a No. */
export function sheetPicture(answer: SheetAnswer, question: SheetQuestion): string {
  const rows = answer.overlay ?? question.xRows;
  const [height, width] = [rows.length, rows[0].length];
  const scale = Math.ceil(LONGER_SIDE_PIXELS / Math.max(height, width));
  const paths = Object.entries(COLOURS).map(([mark, colour]) => {
    const runs = rows.flatMap((cells, row) =>
      [...cells.matchAll(new RegExp(`[${mark}]+`, "g"))].map(
        (run) => `M${run.index} ${row}.5h${run[0].length}`,
      ),
    );
    return runs.length > 0 ? `<path stroke="${colour}" d="${runs.join("")}"/>` : "";
  });
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width * scale}" height="${height * scale}" ` +
    `viewBox="0 0 ${width} ${height}" role="img"><title>${answer.answer}</title>` +
    `<rect width="${width}" height="${height}" fill="#fff"/>${paths.join("")}</svg>\n`
  );
}
