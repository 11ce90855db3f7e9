import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { ShapeBoard } from "../../../../lib/game/engine/board/shape-board.ts";
import { shapeIn } from "../../../../lib/game/engine/board/shape-combinations.ts";
import { FOUR } from "../../../../lib/game/engine/board/shapes.ts";
import { Fouls } from "../../../../lib/game/engine/play/fouls.ts";
import { PlayersGuide } from "../../../../lib/game/engine/play/guide.ts";
import { Player } from "../../../../lib/game/engine/play/player.ts";
import { WON } from "../../../../lib/game/engine/play/score.ts";
import { FOURS, UNLIMITED } from "../../../../lib/game/engine/proof/horizon.ts";
import { Root } from "../../../../lib/game/engine/proof/root.ts";
import { provenValue } from "../../../../lib/game/engine/proof/value.ts";
import { WorkMeter } from "../../../../lib/game/engine/work.ts";
import { RENJU } from "../../../../lib/game/rules/index.ts";
import { seededRandom } from "../../../../lib/random.ts";
import { emptyCells } from "../../../oracles/game.ts";
import { RENJU_VARIANT } from "../../../oracles/renju.ts";
import { variantGame } from "../../../oracles/variants.ts";
import { boardOf, proverOf, runs } from "../../../support/engine.ts";
import { expectSound } from "../../../support/games.ts";
import { analyze, chooseMove, prove, referee, verify } from "../../../support/library.ts";

/** Marks scattered with no four among them, `black` in 100 of them Black's, until `empty` cells are left. */
function scattered(seed, size, black, empty) {
  const random = seededRandom([seed]);
  const plain = variantGame(RENJU_VARIANT, size, "X");
  const board = new ShapeBoard(boardOf({ ...size, rule: RENJU, cells: ".".repeat(size.rows * size.cols) }));
  for (let tries = 0; tries < 900 && board.cellCount - board.depth > empty; tries++) {
    const [cell, side] = [random(board.cellCount), random(100) < black ? 0 : 1];
    const shapes = [0, 1, 2, 3].map((direction) => shapeIn(board.outlooks[2 * cell + side], direction));
    if (board.owners[cell] === 0 && shapes.every((shape) => shape < FOUR)) board.play(cell, side);
  }
  const cells = Array.from(board.owners, (owner) => ".XO"[owner]).join("");
  const turn = random(2) ? "X" : "O";
  const request = { k: 5, rule: "renju", next: turn, board: cells.match(new RegExp(`.{${size.cols}}`, "g")) };
  return { ...size, rule: RENJU, cells, turn, plain, request };
}

const seeds = fc.noShrink(fc.noBias(fc.nat()));
const NINE = { rows: 9, cols: 9, k: 5 };

test("the player's shapes foresee every foul", () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const game = scattered(seed, NINE, 90, 50);
      const fouls = new Fouls(new ShapeBoard(boardOf(game, game.turn)), new WorkMeter());
      const legal = emptyCells(game.cells).filter((cell) => !fouls.forbid(cell, game.turn === "X" ? 0 : 1));
      expect(legal).toEqual(game.plain.legal(game.cells, "X"));
    }),
    runs(25),
  );
});

test("no level plays a foul", () => {
  fc.assert(
    fc.property(seeds, fc.integer({ min: 1, max: 10 }), (seed, level) => {
      const { request } = scattered(seed, NINE, 80, 50);
      expect(chooseMove({ ...request, next: "A", level, seed, effort: "quick" }).foul).toBe(null);
    }),
    runs(20),
  );
});

/** White's four on i9 has Black block on h8, where it would make two threes. */
const TRAP = { rule: "renju", rows: 15, cols: 15, k: 5, moves: "f8 k11 g8 l12 h6 j10 h7 a1 m13" };

test("White wins by a four whose block is a foul, and the continuation ends with that foul", () => {
  const answer = analyze({ ...TRAP, effort: "quick" });
  expect(answer).toMatchObject({ outcome: "win", plies: 3, exact: true });
  const { board } = answer;
  expect(referee({ rule: "renju", k: 5, board, moves: answer.continuation })).toMatchObject({
    verdict: "B",
    foul: "double_three",
  });
  expect(verify(prove({ ...TRAP, effort: "quick" }).certificate)).toMatchObject({
    rule: "renju",
    outcome: "win",
    plies: 3,
  });
  expect(chooseMove({ ...TRAP, level: 5 }).move).toEqual(answer.bestMove);

  const player = new Player(
    boardOf({ ...TRAP, rule: RENJU, cells: board.join("") }, "O"),
    new WorkMeter(),
    1e5,
  );
  expect(player.search.probe.find(0)).toBe(1);
  expect(player.best(1e5).score).toBe(WON - 9 - 3);
});

test("on crowded boards every value is minimax's", () => {
  const sizes = fc.constantFrom(
    { rows: 7, cols: 7, k: 5 },
    { rows: 3, cols: 9, k: 5 },
    { rows: 6, cols: 8, k: 5 },
  );
  fc.assert(
    fc.property(seeds, sizes, (seed, size) => {
      const { plain, request, cells, turn } = scattered(seed, size, 70, 7);
      fc.pre(emptyCells(cells).length <= 8 && plain.legal(cells, turn).length > 0);
      const answer = analyze({ ...request, effort: "quick" });
      expect(answer.exact).toBe(true);
      expectSound(answer, plain.valueOfPosition(cells, turn));
      for (const { move, ...value } of answer.values)
        expectSound(value, plain.valueOfMove(cells, move[0] * size.cols + move[1], turn));
    }),
    runs(15),
  );
});

/** What following the player proves, and nothing else but the wins within four plies. */
function followed(game, work) {
  const [board, meter] = [boardOf(game, game.turn), new WorkMeter()];
  const player = new Player(board, meter, work);
  const root = new Root(
    board,
    meter,
    () => 0,
    () => new PlayersGuide(player),
  );
  for (const side of [0, 1]) root.prover.within(work, () => root.followPlayer(side, root.moves));
  expect(player.board.depth).toBe(root.prover.state.board.depth);
  return provenValue(root.moves);
}

test("a win that the player sees is proven, unless minimax has a defence that it overlooked", () => {
  const open = { rows: 15, cols: 15, k: 5, rule: RENJU, turn: "X" };
  const cells = referee({ ...TRAP, moves: "i10 j11 f9 e10 h9 g9 i9 h8 j9 j8 g8 k8" }).board.join("");
  expect(proverOf({ ...open, cells }).fours.attack(0, UNLIMITED)).toBe(0);
  expect(followed({ ...open, cells }, 40e6)).toMatchObject({ outcome: "win" });

  // This player takes the first empty cell for a win.
  const seekWin = vi.spyOn(Player.prototype, "seekWin").mockImplementation(function () {
    return this.board.owners.indexOf(0);
  });
  fc.assert(
    fc.property(seeds, (seed) => {
      const game = scattered(seed, { rows: 6, cols: 7, k: 5 }, 60, 7);
      fc.pre(emptyCells(game.cells).length <= 7 && game.plain.legal(game.cells, game.turn).length > 0);
      expectSound(followed(game, 1e6), game.plain.valueOfPosition(game.cells, game.turn));
    }),
    runs(15),
  );
  expect(seekWin).toHaveBeenCalled();
  seekWin.mockRestore();
});

test("a small win by threes has a certificate", () => {
  const board = ["O......", ".......", "...X...", "..X.X..", "...X...", "......O", "O.....O"];
  const { outcome, plies, certificate } = prove({
    rule: "renju",
    k: 5,
    board,
    first: "B",
    next: "A",
    effort: "quick",
  });
  expect([outcome, plies]).toEqual(["win", 5]);
  expect(verify(certificate)).toMatchObject({ rule: "renju", first: "B", outcome, plies });
});

/** How many legal defences outside the zone of `turn`'s win by fours there are, none of which may stop it. */
function expectZoneHolds(game) {
  const prover = proverOf(game);
  const { board } = prover.state;
  const winsIn = prover.fours.attack(0, UNLIMITED);
  if (winsIn < 2 || !prover.zone.trace(0, winsIn)) return 0;
  const outside = emptyCells(game.cells).filter(
    (cell) => !prover.zone.cells.includes(cell) && board.legal.allows(cell, 1),
  );
  const holds = outside.filter((cell) => prover.tryDefence(0, cell, winsIn, FOURS) === 0);
  expect([game.cells, game.turn, holds]).toEqual([game.cells, game.turn, []]);
  return outside.length;
}

test("no defence outside the zone of a win by fours stops it", () => {
  let tried = 0;
  fc.assert(
    fc.property(seeds, fc.integer({ min: 50, max: 85 }), (seed, black) => {
      tried += expectZoneHolds(scattered(seed, NINE, black, 52));
    }),
    runs(60),
  );
  expect(tried).toBeGreaterThan(300);
});

test.each([
  [
    "White's stone makes Black's four a foul",
    "X",
    64,
    "....X...............XX..XX...X..X.......X...X.X........O.....X...........O.........O................",
  ],
  [
    "Black's stone makes its block legal",
    "O",
    33,
    "..X........OXX.......X.O........X...X.XX.......O...X.X.XO........O....XO.X...XX..X..X....X....O...X.",
  ],
])("the zone holds the cell on which %s", (_, turn, cell, cells) => {
  const prover = proverOf({ rows: 10, cols: 10, k: 5, rule: RENJU, cells, turn });
  const winsIn = prover.fours.attack(0, 5);
  expect(prover.zone.trace(0, winsIn)).toBe(true);
  expect(prover.zone.cells).toContain(cell);
  expect(prover.tryDefence(0, cell, winsIn, FOURS)).toBe(0);
});
