import { describe, expect, test } from "vitest";
import { alone, Games } from "../../../bin/judge/referee/games.ts";
import { mistakeBehind } from "../../../bin/judge/referee/mistakes.ts";
import { Search } from "../../../bin/judge/referee/search.ts";
import { RIGHT_REFEREES, WRONG_REFEREES } from "../../oracles/game-mistakes.ts";
import { compile } from "../../oracles/mutants.ts";

const games = new Games();
const right = compile(RIGHT_REFEREES[0]);
const lineOf = (game) => String(games.input(alone(game))).trimEnd();

test("the games are distinct and legal, shortest first, and as many of each length as there are", () => {
  const counts = Array(10).fill(0);
  const lines = String(games.input({ from: 0, to: games.positions.length }))
    .trimEnd()
    .split("\n");
  for (const { length } of lines) counts[(length - 1) / "[0,0],".length]++;
  expect(counts).toEqual([0, 9, 72, 504, 3024, 15_120, 54_720, 148_176, 200_448, 127_872]);
  const follows = (line, earlier) =>
    line.length === earlier.length ? line > earlier : line.length > earlier.length;
  expect(lines.every((line, game) => game === 0 || follows(line, lines[game - 1]))).toBe(true);
  for (let game = 0; game < lines.length; game += 997) {
    expect(games.positions[game].verdict).toBe(right(JSON.parse(lines[game])));
  }
});

describe("the search", () => {
  const COUNT = 3000;
  const first = Object.assign(Object.create(games), { positions: games.positions.slice(0, COUNT) });

  /**
   * Searches with a pretended process, which takes half of the timeout to start and loses its output on a fault.
   * `act` gets the game and how many came before it in that process, and may give a fault, lines or seconds.
   */
  async function search(act) {
    const spent = { runs: 0, timeouts: 0 };
    const solution = async ({ input, seconds: limit }) => {
      spent.runs++;
      let [stdout, seconds] = ["", 1];
      for (const [earlier, line] of String(input).trimEnd().split("\n").entries()) {
        const { cause, lines = "Pending\n", takes = 0 } = act(line, earlier) ?? {};
        seconds += takes;
        if (seconds > limit) spent.timeouts++;
        if (cause || seconds > limit)
          return { fault: { cause: cause ?? "timeout" }, stdout: "", seconds: Math.min(seconds, limit) };
        stdout += lines;
      }
      return { stdout, seconds };
    };
    const { game, miss, onlyInCompany } = (await new Search(first, solution, 2).firstFailure(() => {})) ?? {};
    return { game, cause: miss?.cause, onlyInCompany, ...spent };
  }

  const FAULTS = [
    ["wrong", { lines: "A\n" }],
    ["wrong", { lines: "" }],
    ["wrong", { lines: "Pending\ndebug\n" }],
    ["wrong", { lines: "debug\nPending\n" }],
    ["crash", { cause: "crash" }],
    ["timeout", { takes: 1.5 }],
  ];

  test.each(FAULTS)(
    "blames the first game that is %s by %j, wherever it is in its batch",
    async (cause, fault) => {
      for (const game of [0, 1, 8, 9, 72, 1234, COUNT - 1]) {
        const faulty = [lineOf(game), lineOf(game + 300)];
        const found = await search((line) => (faulty.includes(line) ? fault : undefined));
        expect(found).toMatchObject({ game, cause, onlyInCompany: false });
        expect(found.timeouts).toBeLessThanOrEqual(5);
      }
    },
  );

  test.each(FAULTS)("knows when it is %s by %j only after other games", async (cause, fault) => {
    const found = await search((_, earlier) =>
      earlier === 20 ? { ...fault, takes: fault.takes && 1e9 } : undefined,
    );
    expect(found).toMatchObject({ cause, onlyInCompany: true });
  });

  test("runs a game again before it blames a timeout on it", async () => {
    let runs = 0;
    expect(await search(() => ({ takes: runs++ === 0 ? 9 : 0 }))).toMatchObject({
      game: undefined,
      timeouts: 1,
    });
  });

  test("passes a slow solution, in few runs, even if it slows down all at once", async () => {
    const steady = await search(() => ({ takes: 0.01 }));
    expect(steady).toMatchObject({ game: undefined, timeouts: 0 });
    expect(steady.runs).toBeLessThan(COUNT / 40);
    const sudden = await search((line) => ({ takes: line.length > 20 ? 0.01 : 0 }));
    expect([sudden.game, sudden.timeouts > 0]).toEqual([undefined, true]);
  });
});

describe("the diagnosis", () => {
  const positions = [...new Set(games.positions)];
  const mistakeOf = (solve) => mistakeBehind(positions.map((position) => [position, solve(position.moves)]));
  const slip = (name) => compile(Object.entries(WRONG_REFEREES).find(([key]) => key.includes(name))[1]);
  const replacing = (from, to) => (moves) => right(moves).replace(from, to);

  test.each([
    [slip("→ else if (r + c"), "Misses wins on the anti-diagonal. If you count"],
    [slip('"678" →'), /^Misses wins on the bottom row\.$/],
    [slip('=== 9) return "Draw"'), "ninth move"],
    [slip("moves.length - 1"), "Never finds a winner"],
    [slip("turn % 2 === 1"), "Swaps the players"],
    [slip("→ true"), "every win to A"],
    [slip('→ "Pending" : "Draw"'), "Swaps Pending and Draw"],
    [slip(">= 8"), "while a cell is still empty"],
    [slip("> 9"), "Never says Draw"],
    [slip('|| "Pending"'), "three empty cells"],
    [slip('"A" ? "A" : "B"'), "three empty cells"],
    [slip('"" → cells[p] === "A"'), "Misses B's wins on every line"],
    [replacing("Draw", "draw"), "Misspells"],
    [replacing("Pending", "Draw"), "Never says Pending"],
  ])("names mistake %#", (solve, sentence) => expect(mistakeOf(solve)).toMatch(sentence));

  test.each([
    ["none", right],
    ["one of its own", slip("2 * r + c")],
    ["a skipped first move", slip("let turn = 1")],
    ["one game", (moves) => (String(moves) === "0,0,0,1,0,2" ? "A" : right(moves))],
    ["only the shortest wins", slip("turn > 4")],
    ["two at once", (moves) => slip("→ else if (r + c")(moves).replace("Draw", "Pending")],
  ])("does not guess at %s", (_, solve) => expect(mistakeOf(solve)).toBeUndefined());
});
