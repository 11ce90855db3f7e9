import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boardFault, emptyCells, judge, winningLines, withMark } from "../../oracles/game.ts";
import { cellsOf } from "../../support/games.ts";
import { PuzzleError, referee } from "../../support/library.ts";

function refusal(request) {
  try {
    referee(request);
    return null;
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
}

const rules = fc
  .record({
    rows: fc.integer({ min: 1, max: 7 }),
    cols: fc.integer({ min: 1, max: 7 }),
    k: fc.integer({ min: 1, max: 5 }),
    overline: fc.boolean(),
    first: fc.constantFrom("A", "B"),
  })
  .filter(({ rows, cols, k }) => k <= Math.max(rows, cols));
const picks = fc.array(fc.noBias(fc.nat(999)), { maxLength: 49, size: "max" });

describe("on 3×3", () => {
  test("the 255,168 games end as they are known to", () => {
    const totals = { A: 0, B: 0, Draw: 0 };
    const playOn = (moves) => {
      const { verdict, legalMoves } = referee({ moves });
      if (verdict !== "Pending") totals[verdict]++;
      for (const move of legalMoves) playOn([...moves, move]);
    };
    playOn([]);
    expect(totals).toEqual({ A: 131_184, B: 77_904, Draw: 46_080 });
  });

  test("5,478 of the 19,683 boards are legal", () => {
    const boards = Array.from({ length: 3 ** 9 }, (_, number) =>
      number
        .toString(3)
        .padStart(9, "0")
        .replace(/./g, (digit) => ".XO"[digit]),
    );
    const faults = boards.map((board) => refusal({ board })?.code ?? null);
    expect(faults.filter((fault) => fault === null)).toHaveLength(5478);
    expect(faults).toEqual(boards.map((cells) => boardFault({ rows: 3, cols: 3, k: 3, cells }, "X")));
  });
});

describe("against the oracle", () => {
  test("a game gets the same answer from its moves and from its board", () => {
    fc.assert(
      fc.property(rules, picks, (given, chosen) => {
        let cells = ".".repeat(given.rows * given.cols);
        let turn = given.first === "A" ? "X" : "O";
        const moves = [];
        for (const pick of chosen) {
          const free = emptyCells(cells);
          if (free.length === 0 || winningLines({ ...given, cells }).length > 0) break;
          const cell = free[pick % free.length];
          moves.push([Math.floor(cell / given.cols), cell % given.cols]);
          cells = withMark(cells, cell, turn);
          turn = turn === "X" ? "O" : "X";
        }
        const expected = {
          ...judge({ ...given, cells }, turn),
          rule: given.overline ? "freestyle" : "standard",
          overline: given.overline,
          first: given.first,
        };
        expect(referee({ ...given, moves })).toEqual({ ...expected, moves });
        expect(referee({ ...given, board: cells })).toEqual({ ...expected, moves: null });
      }),
      { numRuns: 1000 },
    );
  });

  test("a board is refused exactly when no game leads to it", () => {
    const seen = new Set();
    fc.assert(
      fc.property(rules, picks, (given, chosen) => {
        let cells = ".".repeat(given.rows * given.cols);
        for (const [ply, pick] of chosen.entries()) {
          const free = emptyCells(cells);
          if (free.length > 0) cells = withMark(cells, free[pick % free.length], "XO"[ply % 2]);
        }
        const fault = boardFault({ ...given, cells }, given.first === "A" ? "X" : "O");
        seen.add(fault);
        expect(refusal({ ...given, board: cells })?.code ?? null).toBe(fault);
      }),
      { numRuns: 2000 },
    );
    expect(seen).toEqual(new Set([null, "wrong_turn_order", "two_winners", "move_after_end"]));
  });
});

describe("long runs", () => {
  const row = (cells, others) => ({ board: [cells, others.padEnd(cells.length, ".")], k: 3 });

  test("a run joined in the middle wins, and is given whole", () => {
    expect(referee(row("XXXXX..", "O.O.O.O")).lines).toEqual([cellsOf("0-0 0-1 0-2 0-3 0-4")]);
  });

  test("a run too long for one move to have made is refused", () => {
    expect(refusal(row("XXXXXX...", "O.O.O.O.O")).code).toBe("move_after_end");
  });

  test("a rule is the same as its overline, and may not disagree with it", () => {
    const long = row("XXXX...", "O.O.O");
    expect(referee({ ...long, rule: "standard" })).toEqual(referee({ ...long, overline: false }));
    expect(referee({ ...long, rule: "Standard", overline: false }).rule).toBe("standard");
    expect(referee({ ...long, rule: "freestyle" })).toMatchObject({ verdict: "A", overline: true });
    for (const fields of [
      { rule: "standard", overline: true },
      { rule: "freestyle", overline: false },
      { rule: "caro" },
    ]) {
      expect(() => referee({ ...long, ...fields })).toThrow(
        expect.objectContaining({ code: "invalid_input", field: "rule" }),
      );
    }
  });

  test("without overlines, a longer run does not win", () => {
    expect(referee({ ...row("XXXX...", "O.O.O"), overline: false }).verdict).toBe("Pending");
  });
});

describe("the first bad move is the one reported", () => {
  const won = cellsOf("0-0 1-0 0-1 1-1 0-2");
  test.each([
    [cellsOf("0-0 3-0 0-0"), "off_board", 1],
    [[[0, -1]], "off_board", 0],
    [[[0, 0], [0, 0], "junk"], "cell_taken", 1],
    [[[0, 0], "junk", [0, 0]], "invalid_input", 1],
    [[...won, [2, 2]], "move_after_end", 5],
    [[...won, [0, 0]], "move_after_end", 5],
    [[...won, [9, 9]], "move_after_end", 5],
  ])("%j is %s at %i", (moves, code, moveIndex) => {
    expect(refusal({ moves })).toMatchObject({ code, moveIndex });
  });

  test("a move on a full board comes after the end", () => {
    const request = {
      rows: 1,
      cols: 2,
      k: 2,
      moves: cellsOf("0-0 0-1 0-0"),
    };
    expect(refusal(request)).toMatchObject({ code: "move_after_end", moveIndex: 2 });
  });
});

test("a win in the far corner of the largest board is seen", () => {
  const moves = cellsOf("97-99 0-0 98-98 0-2 99-97");
  expect(referee({ rows: 100, cols: 100, k: 3, moves })).toMatchObject({
    verdict: "A",
    lines: [cellsOf("97-99 98-98 99-97")],
  });
});
