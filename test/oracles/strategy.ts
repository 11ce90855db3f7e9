import { emptyCells, other, withMark, wouldWin } from "./game.ts";
import { judgeBlack } from "./renju.ts";

// Judges a claim by playing every legal defence against its `move`. It knows nothing of how a certificate is written.

const MARKS = { A: "X", B: "O" };

/** The rules of a claim: who may play where, and which moves win. */
export function rulesOfClaim({ rows, cols, k, rule, first }) {
  const black = rule === "renju" ? MARKS[first] : null;
  const wins = (cells, cell, mark) =>
    wouldWin({ rows, cols, k, overline: rule !== "standard" && mark !== black }, cells, cell, mark);
  const isFoul = (cells, cell) => !["five", null].includes(judgeBlack({ rows, cols }, cells, cell, black));
  const legal = (cells, mark) => emptyCells(cells).filter((cell) => mark !== black || !isFoul(cells, cell));
  return { wins, legal };
}

/** A game in which the strategy falls short of the claim, or null if there is none. */
export function counterexample(claim) {
  const { cols, outcome, plies, next } = claim;
  const { wins, legal } = rulesOfClaim(claim);
  const start = claim.board.join("");
  if ([...start].some((mark, cell) => mark !== "." && wins(start, cell, mark))) return [];
  const follow = (player, cells, turn, moves) => {
    let choices = legal(cells, turn);
    if (choices.length === 0) return outcome === "draw" && moves.length > 0 ? null : moves;
    if (plies !== null && moves.length >= plies) return moves;
    if (turn === player) {
      const move = claim.move(moves);
      choices = choices.filter((cell) => move !== null && cell === move[0] * cols + move[1]);
      if (choices.length === 0) return moves;
    }
    for (const cell of choices) {
      const played = [...moves, [Math.floor(cell / cols), cell % cols]];
      const lost = wins(cells, cell, turn)
        ? turn !== player && played
        : follow(player, withMark(cells, cell, turn), other(turn), played);
      if (lost) return lost;
    }
    return null;
  };
  const mover = MARKS[next];
  const players = { win: [mover], loss: [other(mover)], draw: [mover, other(mover)] }[outcome];
  return players.map((player) => follow(player, start, mover, [])).find(Boolean) ?? null;
}
