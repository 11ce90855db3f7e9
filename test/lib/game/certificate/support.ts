import { seededRandom } from "../../../../lib/random.ts";
import { verify } from "../../../support/library.ts";

export const SEED = Number(process.env.GRIDJUDGE_SEED ?? 1275);

export const parsed = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
export const textOf = (lines) => lines.map((line) => JSON.stringify(line)).join("\n");

/** The claim, or else the `PuzzleError`. Anything else that is thrown fails the test. */
export function attempt(text) {
  try {
    return verify(text);
  } catch (error) {
    if (error.name !== "PuzzleError") throw error;
    return error;
  }
}

/** Every list in a value, itself included. */
const listsIn = (value) => (Array.isArray(value) ? [value, ...value.flatMap(listsIn)] : []);

/** Returns a function that makes a copy of a certificate's lines with one to three small changes. */
export function forger(...seeds) {
  const random = seededRandom([SEED, ...seeds]);
  const pick = (list) => list[random(list.length)];
  const changeStone = (claim) => {
    const [row, col] = [random(claim.rows), random(claim.cols)];
    const marks = claim.board[row];
    claim.board[row] = marks.slice(0, col) + pick("XO.") + marks.slice(col + 1);
  };
  const changeClaim = (claim) =>
    Object.assign(
      claim,
      pick([
        { rule: pick(["freestyle", "standard", "renju"]) },
        { plies: claim.plies && claim.plies - pick([1, 2]) },
        { next: pick("AB") },
        { first: pick("AB") },
        { k: claim.k + pick([-1, 1]) },
        { outcome: pick(["win", "loss"]), plies: 99 },
        { outcome: "draw", plies: null },
      ]),
    );
  const changeStep = (lines) => {
    const line = 1 + random(lines.length - 1);
    const list = pick(listsIn(lines[line]));
    const at = random(list.length);
    const cell = random(lines[0].rows * lines[0].cols);
    if (typeof list[at] === "number" || list[at] === null)
      list[at] = pick([cell, cell, 2 + random(line), null]);
    if (list === lines[line] || random(3) > 0) return;
    if (random(3) > 0) list.splice(at, 1);
    else list.push(Array.isArray(list[0]) || list.length === 0 ? [cell, 2 + random(lines.length)] : cell);
  };
  return (original) => {
    const lines = structuredClone(original);
    for (let changes = 1 + random(3); changes > 0; changes--) {
      const kind = random(8);
      if (kind < 4) changeStone(lines[0]);
      else if (kind === 4) changeClaim(lines[0]);
      else changeStep(lines);
    }
    return lines;
  };
}
