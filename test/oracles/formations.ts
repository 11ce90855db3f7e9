// What a move makes, straight from the definitions. A game is as in game.ts.
import { withMark } from "./game.ts";

const WORDS = ["line", "open_four", "four", "open_three"];

/** `mayPlay(cells, cell)` is for a rule set with fouls. */
export function formations({ rows, cols, k, overline = true, cells }, cell, mark, mayPlay = () => true) {
  const place = (at) => [Math.floor(at / cols), at % cols];
  const slants = [([row]) => row, ([, col]) => col, ([row, col]) => row + col, ([row, col]) => row - col];
  const all = Array.from({ length: rows * cols }, (_, at) => at);
  const words = slants.flatMap((slant) => {
    const track = all.filter((at) => slant(place(at)) === slant(place(cell)));
    const empty = (board) => track.filter((at) => board[at] === ".");
    const wins = (board) => {
      const text = track.map((at) => (at === cell ? "*" : board[at])).join("");
      const { length } = text.match(new RegExp(`${mark}*\\*${mark}*`))[0];
      return length === k || (overline && length > k);
    };
    const completions = (board) => empty(board).filter((at) => wins(withMark(board, at, mark))).length;
    const after = withMark(cells, cell, mark);
    if (wins(after)) return ["line"];
    if (completions(after) > 0) return [completions(after) > 1 ? "open_four" : "four"];
    const opens = (at) => completions(withMark(after, at, mark)) > 1 && mayPlay(after, at);
    return empty(after).some(opens) ? ["open_three"] : [];
  });
  return words.sort((a, b) => WORDS.indexOf(a) - WORDS.indexOf(b));
}
