import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { counterexample } from "../../../oracles/strategy.ts";
import { prove, verify } from "../../../support/library.ts";
import { attempt, textOf } from "./support.ts";

/** X is to move on `rows`, which stand between slashes. */
function certificate(rows, k, outcome, steps, fields = {}) {
  const board = rows.split("/");
  const size = { rows: board.length, cols: board[0].length, k };
  const plies = outcome === "draw" ? null : 99;
  const claim = {
    certificate: 1,
    ...size,
    rule: "freestyle",
    board,
    first: "A",
    next: "A",
    outcome,
    plies,
    ...fields,
  };
  return textOf([claim, ...steps]);
}

const win = (rows, k, steps, fields) =>
  certificate(rows, k, "win", [...steps, ["proof", 0, steps.length + 1, null]], fields);
const loss = (rows, k, steps, fields) =>
  certificate(rows, k, "loss", [...steps, ["proof", 0, null, steps.length + 1]], fields);

/** O holds by the last of `steps`. X's own hold is the move `own`, after which O has no line. */
const hold = (rows, k, own, steps, fields) =>
  certificate(
    rows,
    k,
    "draw",
    [
      ...steps,
      ["pairs", [], null],
      ["move", own, steps.length + 2],
      ["proof", 0, steps.length + 3, steps.length + 1],
    ],
    fields,
  );

const STANDARD = { rule: "standard" };
const RENJU = { rule: "renju" };

/** On a row of five or more, X on 2 plays 1, and then 0 or 3. */
const FORK = [
  ["line", 0, 0, 2],
  ["line", 3, 1, 3],
  ["attack", 1, 2, [], [[0, 3]]],
];

/** The same fork, with four in a row on the top row of a board that is six wide. */
const fourFork = (idle, defences = []) => [
  ["line", 0, 0, 3],
  ["line", 4, 1, 4],
  ["attack", 1, 2, idle, [[0, 3], ...defences]],
];

/** X makes a three at 2 on the top row, which is seven wide, and wins if it is left open at 1 and 4. */
const leftOpen = (idle, defences = []) => [
  ["line", 0, 0, 3],
  ["line", 4, 1, 4],
  ["attack", 1, 2, [], [[0, 3]]],
  ["line", 5, 2, 5],
  ["line", 1, 1, 4],
  ["attack", 4, 5, [], [[5, 6]]],
  ["attack", 2, 4, idle, defences],
];

describe("a true certificate that is written by hand passes", () => {
  test.for([
    win("..X..", 3, FORK, { plies: 3 }),
    win("..XX../OO....", 4, fourFork([]), { plies: 3 }),
    win("..XX../......", 4, fourFork([[6, 7]]), { plies: 5 }),
    loss(
      ".OO.",
      3,
      [
        ["line", 0, 0, 2],
        ["line", 3, 1, 3],
        ["replies", 2, [[0, 3]]],
      ],
      { plies: 2 },
    ),
    hold("....", 3, 1, [["pairs", [[1, 2]], null]]),
    hold("....", 3, 1, [
      [
        "blocks",
        [
          [[0, 1, 3], 2, [], null],
          [[2], 1, [], null],
        ],
      ],
    ]),
    hold("X...", 3, 1, [
      [
        "blocks",
        [
          [[1, 3], 2, [], 2],
          [[2], 1, [], 2],
        ],
      ],
    ]),
    hold("X..OX..", 3, 1, [
      ["pairs", [[1, 2]], null],
      ["pairs", [[5, 6]], null],
      ["split", [1, 2], 2, 3],
    ]),
  ])("case %#", (text) => expect(counterexample(verify(text))).toBeNull());
});

describe("a false one is refused at the line at fault", () => {
  test.for([
    ["a line that the player does not have", win("X..", 3, [["line", 2, 0, 2]]), 3],
    ["a line whose last cell is taken", win("XXO.", 3, [["line", 2, 0, 2]]), 3],
    ["cells that are on no line", win("XX./...", 3, [["line", 2, 0, 4]]), 2],
    ["an overline, under exactly k", win("XX.X", 3, [["line", 2, 0, 2]], STANDARD), 3],
    ["Black's overline", win("XXXX.X.", 5, [["line", 4, 0, 4]], RENJU), 3],
    ["a four that the opponent answers by winning", win("..X../OO...", 3, FORK), 5],
    ["a block that has no reply", win("..X..", 3, [FORK[0], ["attack", 1, 2, [], []]]), 4],
    [
      "a block that is answered on its own cell",
      win("..X..", 3, [FORK[0], ["attack", 1, 2, [], [[0, 2]]]]),
      4,
    ],
    ["a move on a taken cell", win(".OX..", 3, FORK), 5],
    [
      "a move that spoils the line",
      win(
        "XX..",
        3,
        [
          ["line", 2, 0, 2],
          ["attack", 3, 2, [], [[2, 2]]],
        ],
        STANDARD,
      ),
      4,
    ],
    ["a cell that is named twice", win("..XX../......", 4, fourFork([[6, 7]], [[6, 2]])), 4],
    ["an idle pair that fills a line", win("..XX../OOO...", 4, fourFork([[9, 11]])), 5],
    ["an idle pair with a cell that is taken", win("..XX../OO.O..", 4, fourFork([[8, 9]])), 5],
    ["an idle pair with a cell that the win needs", win("..XX../......", 4, fourFork([[4, 7]])), 5],
    ["a bound that leaves idle pairs out", win("..XX../......", 4, fourFork([[6, 7]]), { plies: 3 }), 1],
    ["a bound that is too low", win("..X..", 3, FORK, { plies: 2 }), 1],
    ["a three against which the opponent has a four", win("...X.../OO.....", 4, leftOpen([])), 9],
    [
      "a zone, under renju",
      win(
        "..XXX../.......",
        5,
        [
          ["line", 0, 0, 4],
          ["line", 5, 1, 5],
          ["attack", 1, 2, [], [[0, 3]]],
        ],
        RENJU,
      ),
      4,
    ],
    ["a move on a taken cell, in one position", win("XXO.", 3, [["move", 2, null]]), 2],
    ["a move after which the game goes on", win("X...", 3, [["move", 1, null]]), 2],
    ["a win that is only a full board", win("XO.", 3, [["move", 2, null]]), 1],
    [
      "a win that is only a hold",
      win("....", 3, [
        ["pairs", [], null],
        ["move", 1, 2],
      ]),
      1,
    ],
    [
      "a reply that is left out",
      loss(".OO.", 3, [
        ["line", 0, 0, 2],
        ["replies", null, [[3, 2]]],
      ]),
      3,
    ],
    [
      "a reply in the zone that is left out",
      loss(".OO.", 3, [
        ["line", 0, 0, 2],
        ["replies", 2, []],
      ]),
      3,
    ],
    [
      "a reply that fills a line",
      loss(".OO./XX..", 3, [
        ["line", 0, 0, 2],
        ["line", 3, 1, 3],
        ["replies", 2, [[0, 3]]],
      ]),
      4,
    ],
    [
      "a reply that wins, and has an answer",
      loss("OO./XX.", 3, [
        ["move", 2, null],
        ["move", 5, null],
        [
          "replies",
          null,
          [
            [5, 2],
            [2, 3],
          ],
        ],
      ]),
      4,
    ],
    [
      "two answers to one reply",
      loss(".OO.", 3, [
        ["line", 0, 0, 2],
        ["line", 3, 1, 3],
        [
          "replies",
          2,
          [
            [0, 2],
            [0, 3],
          ],
        ],
      ]),
      4,
    ],
    ["a step for the wrong side", win(".XX.", 3, [["replies", null, []]]), 2],
    ["a game that has been won", win("XXX./XX..", 3, [["line", 6, 4, 6]]), 1],
    ["a full board", certificate("XO", 2, "draw", [["proof", 0, null, null]]), 1],
    [
      "a draw that only one side holds",
      certificate("X.X", 3, "draw", [
        ["move", 1, null],
        ["proof", 0, 2, null],
      ]),
      3,
    ],
    ["a line with no pair", hold("....", 3, 1, [["pairs", [[0, 1]], null]]), 2],
    [
      "pairs that share a cell",
      hold("X..X", 3, 1, [
        [
          "pairs",
          [
            [1, 2],
            [2, 3],
          ],
          null,
        ],
      ]),
      2,
    ],
    [
      "a pair whose cell the next step counts on",
      hold("....", 3, 1, [
        ["pairs", [[1, 2]], null],
        ["pairs", [[0, 1]], 2],
      ]),
      2,
    ],
    ["a move that has no block", hold("X...", 3, 1, [["blocks", [[[1], 2, [], null]]]]), 2],
    ["a line on which no move is answered", hold("X..", 3, 1, [["blocks", []]]), 2],
    ["a block on the cell that was taken", hold("XX.", 3, 2, [["blocks", [[[2], 2, [], null]]]]), 2],
    ["a pair on the cell that was taken", hold("X..O", 3, 1, [["blocks", [[[1, 2], 3, [[1, 2]], null]]]]), 2],
    [
      "a step that leads back to itself with less",
      hold("X..O", 3, 1, [
        [
          "blocks",
          [
            [[1], 3, [], 2],
            [[2], 3, [], 2],
          ],
        ],
      ]),
      2,
    ],
    [
      "a part that is not held",
      hold("X..OX..", 3, 1, [
        ["pairs", [[1, 2]], null],
        ["split", [1, 2], 2, 2],
      ]),
      2,
    ],
    [
      "a line that lies in both parts",
      hold("X..", 3, 1, [
        ["pairs", [[1, 2]], null],
        ["split", [1], 2, 2],
      ]),
      2,
    ],
    ["a hold that is a win's step", hold("X..", 3, 1, [["line", 1, 0, 2]]), 2],
    ["Black's hold", hold("X....", 5, 1, [["pairs", [[1, 2]], null]], RENJU), 3],
    [
      "a defence on a cell that the opponent has",
      win("..XX../OOO...", 4, [
        ...fourFork([]).slice(0, 2),
        ["attack", 9, 2, [], [[0, 3]]],
        [
          "attack",
          1,
          2,
          [],
          [
            [0, 3],
            [6, 4],
          ],
        ],
      ]),
      6,
    ],
    [
      "an idle pair with the cell of the threat",
      win("..X..", 3, [FORK[0], ["attack", 1, 2, [[0, 4]], []]]),
      4,
    ],
    [
      "an idle pair that only touches one that a reply allows for",
      win("..XX../....../..XX..", 4, [
        ...fourFork([[6, 7]]),
        ["line", 12, 12, 15],
        ["line", 16, 13, 16],
        ["attack", 13, 5, [], [[12, 6]]],
        ["attack", 11, 4, [[6, 1]], [0, 4, 7].map((cell) => [cell, 7])],
      ]),
      9,
    ],
    [
      "a move on the flank of a later line",
      win(".XX..", 3, [FORK[0], FORK[1], ["attack", 4, 2, [], [[0, 3]]]], STANDARD),
      5,
    ],
    ["a move on the player's own cell", win(".XX..", 3, FORK), 5],
    [
      "a bound that leaves the other replies out",
      loss(
        ".OO...",
        3,
        [
          FORK[0],
          FORK[1],
          ["attack", 4, 2, [], [[0, 3]]],
          [
            "replies",
            4,
            [
              [0, 3],
              [3, 2],
              [4, 2],
            ],
          ],
        ],
        { plies: 2 },
      ),
      1,
    ],
    [
      "pairs that share their second cell",
      hold("X..X", 3, 1, [
        [
          "pairs",
          [
            [1, 2],
            [3, 2],
          ],
          null,
        ],
      ]),
      2,
    ],
    [
      "a circle of two",
      win("..X..", 3, [
        ["move", 1, 3],
        ["replies", null, [[0, 2]]],
      ]),
      2,
    ],
    ["a reference to the claim", win("..X..", 3, [["move", 1, 1]]), 2],
  ])("%s", ([, text, line]) => expect(attempt(text)).toMatchObject({ code: "false_certificate", line }));

  test.for([
    ["an overline", "XXX.XX./.......", 3],
    ["two fours", "X.X.X.X/.......", 3],
    ["two threes", "......./......./...X.../..X.X../...X.../......./.......", 24],
  ])("Black's move that makes %s", ([, rows, cell]) => {
    expect(attempt(win(rows, 5, [["move", cell, null]], RENJU)).message).toContain(
      `cell ${cell} cannot be played`,
    );
  });

  test("a step that refers to itself, before it is followed", () => {
    expect(attempt(win("..X..", 3, [["attack", 1, 2, [], []]])).message).toContain("no earlier step");
  });

  test("replies that are used for two positions", () => {
    // O answers every move on cell 2, but its fork stands only after the first of them.
    const fork = [
      ["line", 1, 1, 3],
      ["line", 4, 2, 4],
      ["replies", 2, [[1, 3]]],
      ["move", 2, 4],
    ];
    const replies = ["replies", null, [0, 1, 2, 4, 5].map((cell) => [cell, 5])];
    const refusal = attempt(loss("...O..", 3, [...fork, replies]));
    expect(refusal.message).toBe("Line 4 proves nothing: it is used for two positions.");
  });

  test("a game that Black has lost by an overline", () => {
    const text = win("XXXXXX/OOOO..", 5, [["line", 10, 6, 10]], { ...RENJU, next: "B" });
    expect(attempt(text).message).toContain("the game is over");
  });
});

describe("what is no certificate", () => {
  const good = win("..X..", 3, FORK);
  const claimWith = (fields) => win("..X..", 3, FORK, fields);

  test.for([
    ["", "invalid_input", 1],
    ["null", "invalid_input", 1],
    [good.split("\n")[0], "invalid_input", 1],
    [good.slice(0, good.lastIndexOf("\n")), "invalid_input", 4],
    [good.slice(0, -3), "invalid_input", 5],
    [claimWith({ certificate: 2 }), "invalid_input", 1],
    [claimWith({ board: ["..X."] }), "invalid_input", 1],
    [claimWith({ board: ["..x.."] }), "invalid_input", 1],
    [claimWith({ board: ["..X..", "....."] }), "invalid_input", 1],
    [claimWith({ rule: "caro" }), "invalid_input", 1],
    [claimWith(RENJU), "invalid_input", 1],
    [claimWith({ plies: null }), "invalid_input", 1],
    [claimWith({ outcome: "draw" }), "invalid_input", 1],
    [claimWith({ outcome: "constructor" }), "invalid_input", 1],
    [claimWith({ next: "X" }), "invalid_input", 1],
    [claimWith({ rows: 1e9 }), "too_large", 1],
    [claimWith({ cols: 33 }), "too_large", 1],
    [win("..X..", 3, [["line", 5, 0, 2]]), "invalid_input", 2],
    [win("..X..", 3, [["constructor"]]), "invalid_input", 2],
    [win("..X..", 3, [["pairs", [[1, 1]], null]]), "invalid_input", 2],
    [win("..X..", 3, [FORK[0], ["move", 1, [2, 4]]]), "invalid_input", 3],
    [good.replace("\n", `\n${" ".repeat(50_000)}`), "too_large", 2],
  ])("case %#", ([text, code, line]) => expect(attempt(text)).toMatchObject({ code, line }));

  test("a renju board that is built to make fouls hard is refused", () => {
    const isBlack = (row, col) => [0, 2, 13, 15, 26].includes((15 * row + col) % 31);
    const rows = Array.from({ length: 32 }, (_, row) =>
      Array.from({ length: 32 }, (_, col) => (isBlack(row, col) ? "X" : ".")).join(""),
    );
    expect(attempt(win(rows.join("/"), 5, [["move", 892, null]], RENJU)).code).toBe("too_large");
  });

  test.for(["attack", "pairs", "split", "blocks"])(
    "the longest chain of %s steps is followed, and a longer one is refused",
    (kind) => {
      const stepAfter = (line) =>
        ({
          attack: [kind, line, line, [], []],
          pairs: [kind, [], line],
          split: [kind, [], 2, line],
          blocks: [kind, [[[0], 1, [], line]]],
        })[kind];
      const rows = Array(32).fill(".".repeat(32)).join("/");
      const [claim, first] = kind === "attack" ? [win, ["line", 0, 0, 31]] : [loss, ["pairs", [], null]];
      const codeOf = (length) =>
        attempt(
          claim(rows, kind === "attack" ? 32 : 33, [
            first,
            ...Array.from({ length }, (_, at) => stepAfter(at + 2)),
          ]),
        ).code;
      expect([codeOf(299), codeOf(300)]).toEqual(["false_certificate", "too_large"]);
    },
  );

  test("too many lines to compare are refused at once", () => {
    const rows = Array(32).fill(".".repeat(32)).join("/");
    expect(attempt(loss(rows, 5, [["blocks", [[[], 0, [], 2]]]]))).toMatchObject({
      code: "too_large",
      line: 2,
    });
  });

  test("what is not even text, or not a move, is a PuzzleError too", () => {
    expect([null, {}, 7].map((value) => attempt(value).code)).toEqual(Array(3).fill("invalid_input"));
    expect(() => verify(good).move([1, 2])).toThrow(expect.objectContaining({ code: "off_board" }));
  });

  test("a file as Windows saves it passes", () => {
    expect(verify(`\uFEFF${good.replaceAll("\n", "\r\n")}\r\n\r\n`).move()).toEqual([0, 1]);
  });

  test("any text or JSON, also in the middle of a true certificate, gives an answer or a PuzzleError", () => {
    const texts = [good, prove({ moves: [] }).certificate, prove({ rows: 4, cols: 4, k: 4 }).certificate];
    const junk = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.json(),
      fc.constantFrom("[", "null", "-1", "1e99", "[]", "\n"),
    );
    fc.assert(
      fc.property(fc.constantFrom("", ...texts), fc.nat(), fc.nat(5), junk, (text, place, cut, added) => {
        const at = place % (text.length + 1);
        const result = attempt(text.slice(0, at) + added + text.slice(at + cut));
        expect(result.code ?? "proven").toMatch(/^(proven|false_certificate|invalid_input|too_large)$/);
      }),
      { numRuns: 3000 },
    );
  });
});
