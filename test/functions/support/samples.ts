export const REFEREE = "/v1/tic-tac-toe";
export const ANALYSIS = "/v1/tic-tac-toe/analysis";
export const MOVE = "/v1/tic-tac-toe/move";
export const PROOF = "/v1/tic-tac-toe/proof";
export const REVIEW = "/v1/tic-tac-toe/review";
export const SHEET = "/v1/ideal-sheet";
export const CASES = "/v1/ideal-sheet/cases";

export const WON_GAME = { moves: JSON.parse("[[0,0],[2,0],[1,1],[2,1],[2,2]]") };
export const WON_ANSWER =
  '{"verdict":"A","rows":3,"cols":3,"k":3,"board":["X..",".X.","OOX"],"next":null,' +
  '"lines":[[[0,0],[1,1],[2,2]]],"legalMoves":[],"forbidden":[],"foul":null,"rule":"freestyle",' +
  '"overline":true,"first":"A","moves":[[0,0],[2,0],[1,1],[2,1],[2,2]]}';

export const SHEETS = { a: ["#.", "##"], b: [".#"], x: ["##", "##"] };
export const SHEETS_TEXT = "2 2\n#.\n##\n1 2\n.#\n2 2\n##\n##\n";

/** A small game that differs for every index up to 1,000. */
export function distinctGame(index) {
  return { rows: 1, cols: 40, k: 2 + Math.floor(index / 40), moves: [[0, index % 40]] };
}

export function distinctGames(count) {
  return Array.from({ length: count }, (_, index) => distinctGame(index));
}
