// Ideal Sheet straight from its statement, on sets of cells.

export function blackCells(rows) {
  return rows.flatMap((cells, row) => [...cells].flatMap((cell, col) => (cell === "#" ? [[row, col]] : [])));
}

export function isBlack(rows, [row, col]) {
  return rows[row]?.[col] === "#";
}

/** The sheet at every position where its rectangle meets X's: `at`, and the `cells` that its black lands on. */
export function everyPosition(sheet, x) {
  const own = blackCells(sheet);
  const positions = [];
  for (let top = 1 - sheet.length; top < x.length; top++) {
    for (let left = 1 - sheet[0].length; left < x[0].length; left++) {
      positions.push({ at: [top, left], cells: own.map(([row, col]) => [top + row, left + col]) });
    }
  }
  return positions;
}

export function fittingPositions(sheet, x) {
  return everyPosition(sheet, x).filter(({ cells }) => cells.every((cell) => isBlack(x, cell)));
}

/** Every pair of the given positions that between them cover all of X's black cells. */
export function* coveringPairs(positionsOfA, positionsOfB, x) {
  const target = blackCells(x).map(String);
  const setsOfB = positionsOfB.map(({ cells }) => new Set(cells.map(String)));
  for (const a of positionsOfA) {
    const covered = new Set(a.cells.map(String));
    const rest = target.filter((cell) => !covered.has(cell));
    for (const [index, b] of positionsOfB.entries()) {
      if (rest.every((cell) => setsOfB[index].has(cell))) yield { a, b };
    }
  }
}

export function solutions({ a, b, x }) {
  return coveringPairs(fittingPositions(a, x), fittingPositions(b, x), x);
}

/** "Yes", or the code of the reason for a No. */
export function decide({ a, b, x }) {
  if (!solutions({ a, b, x }).next().done) return "Yes";
  if (blackCells(a).length + blackCells(b).length < blackCells(x).length) return "too_few_cells";
  if (fittingPositions(a, x).length === 0) return "a_does_not_fit";
  if (fittingPositions(b, x).length === 0) return "b_does_not_fit";
  return "cannot_cover";
}

/** The overlay that a placement makes, or null if the placement is not a solution. */
export function overlayOf({ a, b, x }, placement) {
  const marks = x.map((cells) => [...cells].fill("."));
  for (const [sheet, [top, left], mark] of [
    [a, placement.a, "A"],
    [b, placement.b, "B"],
  ]) {
    for (const [row, col] of blackCells(sheet)) {
      if (!isBlack(x, [top + row, left + col])) return null;
      marks[top + row][left + col] = marks[top + row][left + col] === "." ? mark : "*";
    }
  }
  return blackCells(x).some(([row, col]) => marks[row][col] === ".")
    ? null
    : marks.map((row) => row.join(""));
}

/** The first position, in reading order, at which `sheet` is on X's black and over all of `uncovered`'s. */
export function firstPosition(sheet, x, uncovered) {
  const [own, needed] = [blackCells(sheet), blackCells(uncovered)];
  for (let top = 0; top + sheet.length <= x.length; top++) {
    for (let left = 0; left + sheet[0].length <= x[0].length; left++) {
      const fits = own.every(([row, col]) => isBlack(x, [top + row, left + col]));
      if (fits && needed.every(([row, col]) => isBlack(sheet, [row - top, col - left]))) return [top, left];
    }
  }
  return undefined;
}

/** Reads well-formed contest input. */
export function parseContestInput(text) {
  const lines = text.trimEnd().split("\n");
  const [a, b, x] = [0, 1, 2].map(() => {
    const [height, width] = lines.shift().split(" ").map(Number);
    const rows = lines.splice(0, height);
    if (rows.length !== height || rows.some((row) => row.length !== width)) {
      throw new Error(`Ragged: ${text}`);
    }
    return rows;
  });
  if (lines.length > 0) throw new Error(`Too long: ${text}`);
  return { a, b, x };
}
