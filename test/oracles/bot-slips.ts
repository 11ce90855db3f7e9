import { mutants } from "./mutants.ts";

/** A perfect bot as students write it, with alpha-beta, as source text for slips to be made in. */
export const BOT = `function move(board) {
  const cells = board.flat();
  const lines = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) => [...line].map(Number));
  const won = (mark) => lines.some((line) => line.every((cell) => cells[cell] === mark));
  const me = cells.filter(Boolean).length % 2 === 0 ? "X" : "O";
  const you = me === "X" ? "O" : "X";
  function score(isMine, depth, alpha, beta) {
    if (won(me)) return 10 - depth;
    if (won(you)) return depth - 10;
    if (!cells.includes(null)) return 0;
    let best = isMine ? -99 : 99;
    for (let cell = 0; cell < 9; cell++) {
      if (cells[cell]) continue;
      cells[cell] = isMine ? me : you;
      const value = score(!isMine, depth + 1, alpha, beta);
      cells[cell] = null;
      best = isMine ? Math.max(best, value) : Math.min(best, value);
      if (isMine) alpha = Math.max(alpha, best);
      else beta = Math.min(beta, best);
      if (alpha >= beta) break;
    }
    return best;
  }
  let [choice, top] = [-1, -99];
  for (let first = 0; first < 9; first++) {
    if (cells[first]) continue;
    cells[first] = me;
    const result = score(false, 0, top, 99);
    cells[first] = null;
    if (result > top) [choice, top] = [first, result];
  }
  return [Math.floor(choice / 3), choice % 3];
}`;

const slip = (right, wrong) => Object.values(mutants(BOT, [[right, wrong]]))[0];

export const BOT_SLIPS = {
  "a depth limit of one": slip("(null))", "(null) || depth === 1)"),
  "a depth limit of three": slip("(null))", "(null) || depth === 3)"),
  "a wrong sign for a loss": slip("depth - 10", "10 - depth"),
  "a wrong sign for both": slip("= score(false, 0, top, 99)", "= -score(false, 0, -99, 99)"),
  "a win that scores as a draw": slip("return 10 - depth", "return 0"),
  "a move not undone in the search": slip("cells[cell] = null;", ""),
  "a move not undone at the root": slip("cells[first] = null;", ""),
  "a cut-off the wrong way round": slip("alpha >= beta", "alpha <= beta"),
  "a bound taken for a score": slip("result > top", "result >= top"),
  "no care for distance": slip("depth + 1", "depth"),
  "always playing as X": slip('cells.filter(Boolean).length % 2 === 0 ? "X" : "O"', '"X"'),
  "moving twice in a row": slip("score(false, 0", "score(true, 0"),
  "a missing diagonal": slip(', "246"', ""),
  "a best score that starts at 0": slip("[-1, -99]", "[-1, 0]"),
  "row and column swapped": slip(
    "[Math.floor(choice / 3), choice % 3]",
    "[choice % 3, Math.floor(choice / 3)]",
  ),
  "counting from 1": slip("[Math.floor(choice / 3), choice % 3]", "choice + 1"),
};
