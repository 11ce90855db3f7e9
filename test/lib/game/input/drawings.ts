import fc from "fast-check";

/** A few marks on a board of 2 to 7 cells a side, so that rows and columns are empty anywhere; sometimes many. */
export const sparseBoards = fc
  .record({
    rows: fc.integer({ min: 2, max: 7 }),
    cols: fc.integer({ min: 2, max: 7 }),
    isSquare: fc.boolean(),
    count: fc.constantFrom(1, 2, 3, 4, 5, 6, 9, 49),
  })
  .chain(({ rows, cols: width, isSquare, count }) => {
    const cols = isSquare ? rows : width;
    const length = Math.min(count, rows * cols);
    const places = Array.from({ length: rows * cols }, (_, place) => place);
    return fc.shuffledSubarray(places, { minLength: length, maxLength: length }).map((marked) => {
      const cells = places.map((place) => (marked.includes(place) ? "XO"[marked.indexOf(place) % 2] : "."));
      return Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols).join(""));
    });
  });

const seldom = (...values) => fc.constantFrom(...values.flatMap((value) => [undefined, value]));

/** Every decoration, each chosen apart from the others. */
export const styles = fc.record({
  separator: fc.constantFrom("", " ", "|", " | ", "\t", ",", ";", ", "),
  blank: fc.constantFrom(".", "-", "_", " ", ""),
  isPadded: fc.boolean(),
  isFramed: seldom(true),
  columnLabels: seldom("abcdefg", "1234567", "0123456"),
  labelsAt: fc.constantFrom("top", "top", "bottom", "both"),
  rowLabels: seldom("1234567", "ABCDEFG"),
  rule: seldom("-", "=", "-+", "-|", "_|"),
  rulesAt: fc.constantFrom("between", "between", "around", "both"),
  spacers: seldom("between", "above", "both"),
  emptyLines: seldom(true),
  indent: seldom("  ", "    "),
  isTrimmed: seldom(true),
});

/** Draws a board. It shares nothing with the reader, and knows nothing of which drawings are ambiguous. */
export function draw(board, style) {
  const { separator, columnLabels, rule, rulesAt } = style;
  const hasBars = separator.includes("|");
  const isSheet = /[\t,;]/.test(separator);
  const blank = style.blank === "" && !isSheet ? " " : style.blank;
  const isFramed = style.isFramed && !isSheet;
  const rowLabels = columnLabels && style.rowLabels;
  const pad = style.isPadded && separator.includes(" ") && !isSheet ? " " : "";
  const line = (cells, label = " ") => {
    const row = pad + cells.join(separator) + pad;
    const margin = rowLabels ? (isSheet ? label.trim() + separator : `${label} `) : "";
    return margin + (isFramed ? `|${row}|` : row);
  };
  const spacer = line([...board[0]].map(() => " "));
  const margin = rowLabels && !isSheet ? 2 : 0;
  const ruled = [...spacer.slice(margin)].map((each) => (each === "|" ? rule?.at(-1) : rule?.[0]));
  const rules = rule && !isSheet ? [" ".repeat(margin) + ruled.join("")] : [];
  const spacers = (...places) => (hasBars && places.includes(style.spacers) ? [spacer] : []);
  const inner = rulesAt === "around" ? [] : rules;
  const between = [...(inner.length ? inner : spacers("between")), ...(style.emptyLines ? [""] : [])];
  const tall = (...places) => (inner.length ? spacers(...places) : []);
  const rows = board.flatMap((row, index) => [
    ...(index > 0 ? between : []),
    ...tall("above", "both"),
    line(
      [...row].map((cell) => (cell === "." ? blank : cell)),
      rowLabels?.[index],
    ),
    ...tall("both"),
  ]);
  const border = rulesAt === "between" ? [] : rules;
  const labels = (...places) =>
    columnLabels && places.includes(style.labelsAt)
      ? [line([...columnLabels.slice(0, board[0].length)]).replaceAll("|", style.isPadded ? "|" : " ")]
      : [];
  return [...labels("top", "both"), ...border, ...rows, ...border, ...labels("bottom", "both")]
    .map((text) => (isSheet ? "" : (style.indent ?? "")) + text)
    .map((text) => (style.isTrimmed && !isSheet ? text.trimEnd() : text))
    .join("\n");
}

/** Whether the drawing can be, to the letter, a plainer drawing of another board. docs/input.md lists these. */
export function isTwin(
  board,
  { separator, blank, rule, spacers, columnLabels, rowLabels, isTrimmed, indent },
) {
  const [rows, cols, isFull] = [board.length, board[0].length, !board.join("").includes(".")];
  const hasLabels = columnLabels && rowLabels;
  const ruleIsRow =
    rule && ["", "|"].includes(separator) && (rule[0] === blank || (isFull && (rows === 2 || cols > rows)));
  const spacerIsRow = spacers === "between" && (rows === 2 || 2 * rows - 1 === cols);
  const labelsAreRow = isFull && /\d/.test(columnLabels) && rows === cols - 1;
  const hasSpaces = !blank.trim() && !/[\t,;]/.test(separator);
  const edgesAreHidden = hasSpaces && (!separator.trim() || (isTrimmed && (indent || cols === rows + 2)));
  return (!hasLabels && (ruleIsRow || spacerIsRow || labelsAreRow)) || edgesAreHidden;
}
