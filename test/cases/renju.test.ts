import { expect, test } from "vitest";
import { gridOf, isLegal } from "../../lib/game/certificate/grid.ts";
import { readCases } from "../support/cases.ts";
import { analyze, prove, referee, verify } from "../support/library.ts";

const RENJU = { rule: "renju", rows: 15, cols: 15, k: 5 };

test.each(["renju-fouls.jsonl", "public/renju-diagrams.jsonl"])("%s: the forbidden cells", (file) => {
  // To the checker an empty cell is 1, its own mark 2 and the other's 4.
  const grid = gridOf(15, 15, 5, 2, 2);
  for (const { board, forbidden } of readCases(file)) {
    const answer = referee({ ...RENJU, board });
    expect(answer.forbidden.map(({ move, foul }) => [...move, foul])).toEqual(forbidden);
    const cells = Uint8Array.from(board.join(""), (mark) => 1 << ".XO".indexOf(mark));
    const allowed = [...cells.keys()].filter((cell) => isLegal(grid, cells, cell, 2));
    expect(allowed).toEqual(answer.legalMoves.map(([row, col]) => 15 * row + col));
  }
});

test("Gomocup's renju games end as its judge had it", () => {
  for (const { moves, verdict, foul } of readCases("public/renju-games.jsonl")) {
    expect(referee({ ...RENJU, moves })).toMatchObject({ verdict, foul });
  }
});

test("97% of the wins by fours are proven at quick, with a certificate and a continuation that ends the game", () => {
  const cases = readCases("public/renju-fours.jsonl");
  const proven = cases.filter(({ board, next }) => {
    const { outcome, continuation } = analyze({ ...RENJU, board, effort: "quick" });
    if (outcome !== "win") return false;
    expect(referee({ ...RENJU, board, moves: continuation }).verdict).toBe(next);
    const { certificate } = prove({ ...RENJU, board, effort: "quick" });
    return certificate !== null && verify(certificate).outcome === "win";
  });
  expect(proven.length).toBeGreaterThanOrEqual(0.97 * cases.length);
});
