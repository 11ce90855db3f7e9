import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { ourselves, program, withRandomStart } from "../../bench/match/contestants.ts";
import { playMatch, randomOpenings, summary } from "../../bench/match/games.ts";
import { Settings } from "../../bin/brain/settings.ts";
import { prove } from "../../lib/index.ts";
import { gridjudge, outcomeOf, temporaryFolder } from "./run.ts";

const PBRAIN = "dist/bin/brain/pbrain.js";

/** The answers to commands that are written with `;` between them. */
async function answers(commands, flags = []) {
  const input = `INFO timeout_turn 0;${commands};`.replaceAll(";", "\r\n");
  const { status, stdout, stderr } = await gridjudge(["brain", ...flags], { input });
  expect([status, stderr]).toEqual([0, ""]);
  return stdout.trimEnd().split("\n");
}

const error = (words) => expect.stringMatching(new RegExp(`^ERROR .*${words}`));

describe.concurrent("the protocol", () => {
  /** The brain can make six on the top row, and must block on the third. */
  const withStones = (more) => `BOARD;0,0,1;1,0,1;2,0,1;4,0,1;5,0,1;${more};4,2,2;1,2,2;3,2,2;2,2,2;DONE`;
  const overline = withStones("0,2,1");
  const unknown = expect.stringMatching(/^UNKNOWN /);

  test.each([
    ["START 20;BEGIN;RESTART;BEGIN;TAKEBACK 10,10;BEGIN", ["OK", "10,10", "OK", "10,10", "OK", "10,10"]],
    ["RECTSTART 31,7;BEGIN", ["OK", "15,3"]],
    ["RECTSTART 32,6;BOARD;27,5,1;31,5,2;30,5,2;29,5,2;DONE;TAKEBACK 27,5", ["OK", expect.any(String), "OK"]],
    ["START 9;BOARD;1,0,1;1,1,2;1,2,2;1,3,2;1,4,2;DONE", ["OK", "1,5"]],
    [`START 15;${overline};INFO rule 1;${overline}`, ["OK", "3,0", "5,2"]],
    [`INFO RULE 1;start 15;;INFO folder C:\\My Games;${overline.replaceAll(",", " , ")}`, ["OK", "5,2"]],
    [
      "ABOUT;PLAY 1,1",
      [expect.stringMatching(/^name="gridjudge", version="[\d.]+"$/), expect.stringMatching(/^UNKNOWN /)],
    ],
    [
      "BEGIN;START 33;START 4;START x;START 5",
      [error("START"), error("32"), error("five"), error("numbers"), "OK"],
    ],
    [
      "START 9;TURN 9,0;BEGIN;TURN 4,4;TAKEBACK 0,0",
      ["OK", error("off"), "4,4", error("taken"), error("no stone")],
    ],
    ["START 9;BOARD;0,0,3;DONE;BOARD;0,0,1;0,0,2;DONE", ["OK", error("1 or 2"), error("taken")]],
    ["RECTSTART 5,1;BOARD;0,0,1;1,0,2;2,0,1;3,0,2;DONE;BEGIN", ["OK", "4,0", error("full")]],
    [
      "START 9;INFO rule 8;BEGIN;INFO rule 0;INFO time_left x;BEGIN",
      ["OK", error("Rule 8"), error("time_left")],
    ],
    ["START 9;INFO rule 8;TURN 0,0;TURN 0,0", ["OK", error("Rule 8"), error("Rule 8")]],
    ["START 15 15;BEGIN;START 9 5;BEGIN", ["OK", "7,7", "OK", "4,2"]],
    ["START 9;YXBOARD;1,0,1;1,1,2;1,2,2;1,3,2;DONE;TURN 1,4", ["OK", "1,5"]],
    ["START 9;YXBLOCK;1,1;2,2;DONE;BEGIN;DONE", ["OK", unknown, "4,4", unknown]],
    ["START 9;YXSTOP;BEGIN;1,1", ["OK", unknown, "4,4", unknown]],
    // With as many stones as its opponent the brain is Black, and its six would be a foul.
    [
      `START 15;INFO rule 4;${withStones("0,2,1;9,9,2;9,12,2")};${withStones("0,2,1;9,9,2;9,12,2;12,9,2")}`,
      ["OK", "5,2", "3,0"],
    ],
    [
      "RECTSTART 13,1;INFO rule 4;BOARD;0,0,1;6,0,2;1,0,1;7,0,2;2,0,1;8,0,2;4,0,1;9,0,2;5,0,1;11,0,2;10,0,1;12,0,2;DONE",
      ["OK", error("forbidden")],
    ],
    ["START 15;SWAP2BOARD;7,7;DONE;SWAP2BOARD;7,7;7,7;1,1;DONE", ["OK", error("0, 3 or 5"), error("taken")]],
  ])("%s", async (commands, expected) => {
    expect(await answers(commands)).toEqual(expected);
  });

  test.each([0, 1, 4])(
    "under rule %i, Swap2 takes the better colour, and opens with three stones",
    async (rule) => {
      const [blacks, whites] = ["7,7;0,0;8,8", "0,0;7,7;14,14;8,8;0,14"].map(
        (stones) => `SWAP2BOARD;${stones};DONE`,
      );
      const [, swap, reply, stay, opening] = await answers(
        `START 15;INFO rule ${rule};INFO timeout_turn 60;${blacks};TURN 14,0;${whites};SWAP2BOARD;DONE`,
      );
      expect([swap, reply, stay]).toEqual(["SWAP", ...Array(2).fill(expect.stringMatching(/^\d+,\d+$/))]);
      expect(opening).toMatch(/^\d+,\d+ \d+,\d+ \d+,\d+$/);
      expect(new Set(opening.split(" ")).size).toBe(3);
    },
  );

  test("a script that is piped in whole gets its answers, though it ends with END", async () => {
    expect(await answers("START 15;INFO timeout_turn 3600000;TURN 7,7;END")).toEqual([
      "OK",
      expect.stringMatching(/^\d+,\d+$/),
    ]);
  });

  test("END cuts an hour's thought short, and nothing more is printed", async () => {
    const child = spawn(process.execPath, [PBRAIN]);
    child.stdin.write("START 15\nINFO timeout_turn 3600000\nTURN 7,7\n");
    child.stdout.once("readable", () => child.stdin.write("END\n"));
    expect(await outcomeOf(child)).toEqual({
      status: 0,
      stdout: "OK\n",
      stderr: "",
    });
  });
});

describe.concurrent("with a certificate", async () => {
  // X wins at once on 1,0 and on 6,0. The search takes one, and this certificate the other.
  const stones = "2,0,1;0,8,2;3,0,1;2,8,2;4,0,1;4,8,2;5,0,1;6,8,2";
  const [, searched] = await answers(`START 9;BOARD;${stones};DONE`);
  const [proven, first] = searched === "1,0" ? [6, 2] : [1, 1];
  const board = ["..XXXX...", ...Array(7).fill("........."), "O.O.O.O.."];
  const [claim] = prove({ board, k: 5, effort: "quick" }).certificate.split("\n");
  const certificate = `${claim}\n["line",${proven},${first},${first + 4}]\n["proof",0,2,null]\n`;
  const folder = await temporaryFolder();
  const saved = (name, text) => {
    writeFileSync(join(folder, name), text);
    return ["--certificate", join(folder, name)];
  };
  const flags = saved("win", certificate);

  test.each([
    [`START 9;BOARD;${stones};DONE`, `${proven},0`],
    [`START 9;YXBOARD;${stones.slice(0, -6)};DONE;TURN 6,8`, `${proven},0`],
    [`START 9;INFO rule 1;BOARD;${stones};DONE`, searched],
    [`START 10;BOARD;${stones};DONE`, searched],
    [`START 9;BOARD;${stones.replace("6,8", "7,8")};DONE`, searched],
    [`START 9;BOARD;${stones};8,4,2;DONE`, searched],
    ["START 9;BEGIN", "4,4"],
  ])("%s", async (commands, move) => {
    expect(await answers(commands, flags)).toEqual(["OK", move]);
  });

  test("a false one, or one of another game, stops the brain before it answers", async () => {
    const texts = [certificate.replace("XXXX", "XX.X"), prove({ moves: "0-0 0-1" }).certificate];
    for (const [index, text] of texts.entries()) {
      const outcome = await gridjudge(["brain", ...saved(`bad-${index}`, text)], { input: "START 9\n" });
      expect(outcome).toMatchObject({
        status: 2,
        stdout: "",
        stderr: expect.stringMatching(index ? /only five/ : /line/i),
      });
    }
  });
});

test("the file that Piskvork can pick starts the brain beside it", () => {
  const [, script] = /^node "%~dp0(.*)"\r$/m.exec(
    readFileSync(join(dirname(PBRAIN), "pbrain-gridjudge.bat"), "utf8"),
  );
  expect(script).toBe(basename(PBRAIN));
});

describe("the clock", () => {
  function settingsOf(text) {
    const settings = new Settings();
    for (const info of text.split(";")) settings.read(info);
    return settings;
  }

  test.each([
    ["timeout_turn 100", 70, 85],
    ["timeout_turn 5000;timeout_match 0;time_left 0", 4500, 4950],
    ["timeout_turn 5000;time_left 2147483647", 4500, 4950],
    ["timeout_turn 5000;timeout_match 180000;time_left 1000", 20, 100],
    ["timeout_turn 5000;timeout_match 0;time_left 1000", 20, 100],
    ["timeout_turn 5000;timeout_match 1000", 20, 100],
    ["timeout_turn 5000;time_left -3", Number.NEGATIVE_INFINITY, 0],
  ])("with %s a move gets from %d to %d ms", (text, least, most) => {
    expect(settingsOf(text).millisecondsForMove()).toSatisfy((time) => time >= least && time <= most);
  });

  test("a whole board of moves fits in the match's time, with no word from the manager", () => {
    const settings = settingsOf("timeout_turn 5000;timeout_match 10000");
    let total = 0;
    for (let move = 0; move < 200; move++) {
      const time = Math.max(0.3, settings.millisecondsForMove());
      settings.spend(time);
      total += time;
    }
    expect(total).toSatisfy((time) => time > 9000 && time < 10_000);
  });
});

test("in a match over the protocol, the brain beats level 1 with either colour", async () => {
  const brain = await program(`node ${PBRAIN}`, ["timeout_turn 40"]);
  const games = [];
  for await (const game of playMatch([brain, ourselves("level=1")], randomOpenings(15, 5, 1), 2))
    games.push(game);
  brain.leave();
  expect(summary(games)).toBe("100.0% ± 0.0 (2 won, 0 drawn, 0 lost)");
  expect(summary([1, 1, 0.5, 0].map((score) => ({ score })))).toBe("62.5% ± 40.6 (2 won, 1 drawn, 1 lost)");
});

test("a match of renju can keep the first contestant Black, and vary the other's start", async () => {
  const brain = await program(`node ${PBRAIN}`, ["timeout_turn 30"]);
  const empty = { rows: 15, cols: 15, k: 5, rule: "renju", moves: [] };
  const games = [];
  for await (const game of playMatch([brain, withRandomStart(ourselves("level=1"), 2)], [empty], 2, false))
    games.push(game);
  brain.leave();
  expect(games.map(({ score, moves }) => [score, moves.length % 2])).toEqual(Array(2).fill([1, 1]));
  expect(games[0].moves[1]).not.toEqual(games[1].moves[1]);
});
