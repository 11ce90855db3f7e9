import { describe, expect, test } from "vitest";
import { Game } from "../../../bin/judge/bot/game.ts";
import { judgeBot } from "../../../bin/judge/bot/index.ts";
import { BOT, BOT_SLIPS } from "../../oracles/bot-slips.ts";
import { emptyCells, minimax, other, winningLines, withMark } from "../../oracles/game.ts";
import { compile } from "../../oracles/mutants.ts";

const CLASSIC = { rows: 3, cols: 3, k: 3 };
const valuesOf = minimax(CLASSIC);
const perfect = (cells, turn, values = valuesOf) => {
  const { outcome, plies, moves } = values(cells, turn);
  return [...moves].find(([, value]) => value.outcome === outcome && value.plies === plies)[0];
};

function judgeProcess(solution, { board = CLASSIC, ...scope } = {}) {
  return judgeBot(solution, 2, {
    game: new Game(board),
    scope: { sides: ["X", "O"], all: false, repeat: 1, limit: 100_000, ...scope },
  });
}

/** Judges a function of the cells and the turn as if it were a program. */
function judge(play, scope) {
  const solution = async ({ input }) => {
    const lines = input.trimEnd().split("\n");
    return { stdout: lines.map((line) => `${play(...line.split(" "))}\n`).join(""), stderr: "" };
  };
  return judgeProcess(solution, scope);
}

function fromSource(source) {
  const move = compile(source);
  const memory = new Map();
  const boardOf = (cells) =>
    cells.match(/.../g).map((row) => [...row].map((cell) => (cell === "." ? null : cell)));
  return (cells) => memory.get(cells) ?? memory.set(cells, move(boardOf(cells))).get(cells);
}

const cellOf = (answer) => (Array.isArray(answer) ? 3 * answer[0] + answer[1] : answer);
const replay = (moves) =>
  moves.reduce((cells, move, ply) => withMark(cells, cellOf(move), "XO"[ply % 2]), ".........");

/** Walks every game, depth first. Gives the earliest ply of each kind of fault, and the slow and the asked positions. */
function plainly(play) {
  const found = { plies: {}, slow: new Set(), asked: new Set() };
  const note = (cause, ply) => {
    found.plies[cause] = Math.min(found.plies[cause] ?? 9, ply);
  };
  function walk(cells, side, ply) {
    const turn = "XO"[ply % 2];
    if (ply === 9 || winningLines({ ...CLASSIC, cells }).length > 0) return;
    if (turn !== side) {
      for (const cell of emptyCells(cells)) walk(withMark(cells, cell, turn), side, ply + 1);
      return;
    }
    found.asked.add(cells);
    const cell = cellOf(play(cells, turn));
    const { outcome, plies, moves } = valuesOf(cells, turn);
    const chosen = moves.get(cell);
    if (chosen === undefined) return note("illegal", ply);
    if (chosen.outcome !== outcome) note(chosen.outcome === "loss" ? "loses" : "misses_win", ply);
    else if (outcome === "win" && chosen.plies > plies) found.slow.add(cells);
    walk(withMark(cells, cell, turn), side, ply + 1);
  }
  for (const side of "XO") walk(".........", side, 0);
  return found;
}

test("a perfect bot passes, on just the positions that an opponent can bring about", async () => {
  const play = fromSource(BOT);
  const { json, text } = await judge(play);
  expect(json).toEqual({ passed: true, tried: plainly(play).asked.size, slow: 0, failure: null });
  expect(text).toMatch(new RegExp(`cannot be beaten, as X or O.*${json.tried} positions.*at random`, "s"));
});

test.each(Object.keys(BOT_SLIPS))("%s is caught, by its gravest fault in a shortest game", async (name) => {
  const play = fromSource(BOT_SLIPS[name]);
  const { plies, slow } = plainly(play);
  const cause = ["illegal", "loses", "misses_win"].find((kind) => kind in plies);
  const { json, text } = await judge(play);
  if (name === "no care for distance") {
    expect(json).toMatchObject({ passed: true, slow: slow.size });
    return expect(text).toContain(`In ${slow.size} positions it takes a slower win`);
  }
  const { input, got, expected } = json.failure;
  expect([json.passed, json.failure.cause, input.length]).toEqual([false, cause, plies[cause]]);

  const [cells, turn] = [replay(input), "XO"[input.length % 2]];
  const { moves } = valuesOf(cells, turn);
  const best = moves.get(perfect(cells, turn));
  const isBest = (cell) => JSON.stringify(moves.get(cell)) === JSON.stringify(best);
  expect(expected.map(cellOf)).toEqual(emptyCells(cells).filter(isBest));
  if (cause === "illegal") return;

  expect(got).toEqual(play(cells));
  const shown = JSON.parse(/\[\[.*\]\]/.exec(text)[0]);
  expect(shown.slice(0, input.length + 1)).toEqual([...input, got]);
  for (let ply = input.length % 2; ply < shown.length; ply += 2) {
    expect(shown[ply]).toEqual(play(replay(shown.slice(0, ply))));
  }
  const winner = winningLines({ ...CLASSIC, cells: replay(shown) })[0]?.mark;
  expect(winner).toBe(cause === "loses" ? other(turn) : undefined);
});

test.each([
  [fromSource(BOT_SLIPS["a wrong sign for both"]), expect.stringContaining("picks a worst move")],
  [(cells) => cells.indexOf("."), expect.stringContaining("first free cell")],
  [fromSource(BOT_SLIPS["a depth limit of three"]), null],
])("a mistake is named only if it fits every move (%#)", async (play, mistake) => {
  expect((await judge(play)).json.failure).toMatchObject({ cause: "loses", mistake });
});

test("a late loss is graver than an early win let go", async () => {
  const play = (cells, turn) => {
    if (cells === "XO.......") return 2;
    return emptyCells(cells).length < 5 ? cells.indexOf(".") : perfect(cells, turn);
  };
  const { plies } = plainly(play);
  expect(plies.misses_win).toBeLessThan(plies.loses);
  const { cause, input } = (await judge(play)).json.failure;
  expect([cause, input.length]).toEqual(["loses", plies.loses]);
});

test("--side leaves the other side's faults out", async () => {
  const play = (cells, turn) => (turn === "X" ? perfect(cells, turn) : "pass");
  expect((await judge(play, { sides: ["X"] })).text).toContain("cannot be beaten, as X, and");
  expect((await judge(play, { sides: ["O"] })).json.failure).toMatchObject({ cause: "illegal", got: "pass" });
});

test("--all asks all 4,520 open positions, those that the bot would never reach too", async () => {
  const play = (cells, turn) => (cells === "O.O.X...X" ? 3 : perfect(cells, turn));
  expect((await judge(play)).json.passed).toBe(true);
  const { json } = await judge(play, { all: true });
  expect([json.tried, json.failure.cause, replay(json.failure.input)]).toEqual([4520, "loses", "O.O.X...X"]);
});

test("--repeat follows an answer that comes only now and then", async () => {
  const sometimesCentre = () => {
    let calls = 0;
    return (cells, turn) => {
      if (cells === "........." && ++calls === 3) return 4;
      return cells === "O...X...." ? 4 : perfect(cells, turn);
    };
  };
  expect((await judge(sometimesCentre(), { repeat: 2 })).text).toContain("the same answer each time");
  expect((await judge(sometimesCentre(), { repeat: 3 })).json.failure).toMatchObject({
    cause: "illegal",
    got: [1, 1],
  });
});

test.each([["1 2"], ["(1, 2)"], ["[1,2]"], ["5"], ["'5'"], [" 1\t2\r"]])(
  "%j names a cell",
  async (answer) => {
    expect((await judge(() => answer, { sides: ["X"] })).json.failure.got).toEqual([1, 2]);
  },
);

test.each([
  ["0 3", "off the board"],
  ["1 -1", "off the board"],
  ["9", "nor an index from 0 to 8"],
  ["(0, (1, 1))", "neither a row and a column"],
  ["thinking\n4", "thinking\\n4"],
  ["", "Got:      nothing"],
])("%j is illegal at once", async (answer, words) => {
  const { json, text } = await judge(() => answer);
  expect([json.failure.cause, json.failure.input, text]).toEqual([
    "illegal",
    [],
    expect.stringContaining(words),
  ]);
});

describe("another board", () => {
  const board = { rows: 5, cols: 1, k: 2 };
  const values = minimax(board);
  const play = (cells, turn) => perfect(cells, turn, values);

  test("a side that is lost from the start is not called unbeatable", async () => {
    const { text } = await judge(play, { board });
    expect(text).toMatch(/cannot be beaten, as X, and.*\nAs O the game is lost from the start/);
  });

  test("past the limit on positions there is no pass, but a fault is still played out", async () => {
    await expect(judge(play, { board, limit: 8 })).rejects.toThrow(/first 2 moves.*limit of 8 positions/);
    const { text } = await judge((cells) => cells.indexOf(".") + (cells.includes("X") ? 0 : 5), {
      limit: 50,
    });
    expect(JSON.parse(/\[\[.*\]\]/.exec(text)[0]).length).toBeGreaterThan(4);
  });
});

describe("a run that goes wrong", () => {
  const CULPRIT = "....X....";

  /** A pretended process. `act` gets the cells and how many came before, and may give a fault or other lines. */
  async function outcome(act, { buffers = false } = {}) {
    let faults = 0;
    const { json, text } = await judgeProcess(
      async ({ input }) => {
        let stdout = "";
        for (const [earlier, line] of input.trimEnd().split("\n").entries()) {
          const [cells, turn] = line.split(" ");
          const { cause, lines = `${perfect(cells, turn)}\n` } = act(cells, earlier) ?? {};
          if (cause) {
            faults++;
            return { fault: { cause, words: cause }, stdout: buffers ? "" : stdout, stderr: "" };
          }
          stdout += lines;
        }
        return { stdout, stderr: "" };
      },
      { sides: ["O"] },
    );
    return { ...json, text, faults };
  }

  test.each([
    ["crash", { cause: "crash" }],
    ["timeout", { cause: "timeout" }],
    ["illegal", { lines: "" }],
    ["illegal", { lines: "0\n0\n" }],
  ])("is blamed on its position, as %s for %j", async (cause, fault) => {
    for (const buffers of [false, true]) {
      const { failure, faults } = await outcome((cells) => (cells === CULPRIT ? fault : undefined), {
        buffers,
      });
      expect(failure).toMatchObject({ cause, input: [[1, 1]] });
      expect(faults).toBeLessThanOrEqual(3);
    }
  });

  test.each(["crash", "timeout"])("a %s that needs earlier positions is reported as such", async (cause) => {
    const { failure, text } = await outcome((_, earlier) => (earlier === 5 ? { cause } : undefined));
    expect([failure.cause, text]).toEqual([cause, expect.stringContaining("Asked this position alone")]);
  });

  test("a timeout that does not come again is not the bot's", async () => {
    let left = 2;
    expect(
      (await outcome((cells) => (cells === CULPRIT && left-- > 0 ? { cause: "timeout" } : undefined))).passed,
    ).toBe(true);
  });
});
