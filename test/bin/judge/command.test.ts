import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { BOT } from "../../oracles/bot-slips.ts";
import { RIGHT_REFEREES, WRONG_REFEREES } from "../../oracles/game-mistakes.ts";
import { SLIDING } from "../../oracles/sheet-solutions.ts";
import { COMMAND, gridjudge } from "../run.ts";
import { AS_JSON, solutionsFolder } from "./submit.ts";

const { folder, temporary, options, submit } = await solutionsFolder();

test("a right referee passes every game, though it prints, uses lodash and empties its argument", async () => {
  const source = `var tictactoe = (moves) => {
    console.log(moves);
    return (${RIGHT_REFEREES[0]})(moves.length === 1 ? _.cloneDeep(moves) : moves.splice(0));
  }`;
  const { status, stdout } = await submit("referee", "a $(name) 'too'.js", source, { flags: AS_JSON });
  expect([status, JSON.parse(stdout)]).toEqual([0, { passed: true, tried: 549_945, failure: null }]);
});

test("a wrong referee in TypeScript gets a shortest game, its board, its own output and its mistake", async () => {
  const source = WRONG_REFEREES["if (r + c → else if (r + c"].replace(
    "(moves) {",
    "(moves: number[][]): string { enum Seen { Game } process.stdout.write('\\x1b[2J' + Seen[0]);",
  );
  const { status, stdout } = await submit("referee", "slip.ts", source, { flags: ["--timeout", "20"] });
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^\[\[0,2\],\[0,0\],\[1,1\],\[0,1\],\[2,0\]\]\n\nExpected: A\nGot: +Pending\n\nO O X\n/m,
  );
  expect(stdout).toContain("It also wrote:\nGame\n\nKnown mistake: Misses wins on the anti-diagonal.");
});

test("a crash, in a class too, is traced to the user's own file and line", async () => {
  const { stdout } = await submit("referee", "crash.js", "class Solution { tictactoe(m) {\n  m[1][0];\n} }", {
    flags: AS_JSON,
  });
  const { failure } = JSON.parse(stdout);
  expect(failure).toMatchObject({ cause: "crash", input: "[[0,0]]", expected: "Pending", got: null });
  expect(failure.stderr.match(/^ +at .*/gm)).toEqual([expect.stringContaining("(./crash.js:2:")]);
});

test("a sheet solution may read /dev/stdin, with require", async () => {
  const source = `${SLIDING}
    const sheets = require("fs").readFileSync("/dev/stdin", "utf8").split(/\\d+ \\d+/).slice(1);
    console.log(solve(...sheets.map((rows) => rows.trim().split("\\n"))) ? "Yes" : "No");`;
  const { status, stdout } = await submit("sheet", "main.js", source, {
    flags: ["--count", "3", "--timeout", "20"],
  });
  expect([status, stdout]).toEqual([0, expect.stringContaining("Passed all 3 cases")]);
});

test("a bot may be a module, answer later with { row, col }, and use its neighbours", async () => {
  await writeFile(join(folder, "search.cjs"), `module.exports = ${BOT}`);
  const source = `import search from "./search.cjs";
    export const move = async (board) => { const [row, col] = search(board); console.log(row); return { row, col }; };`;
  const { status, stdout } = await submit("bot", "bot.js", source, { flags: ["--side", "x"] });
  expect([status, stdout]).toEqual([0, expect.stringContaining("cannot be beaten, as X,")]);
});

test("a bot has the timeout for each move, not for a run of them", async () => {
  const loop = "while read cells turn; do sleep 0.25; echo 9; done";
  const args = ["--side", "O", "--timeout", "1.5", "--format", "json", "--", "sh", "-c"];
  const { stdout } = await gridjudge(["test", "bot", ...args, `echo >> runs; ${loop}`], options);
  // One run for the nine positions, and one to show what it prints on the first.
  expect([JSON.parse(stdout).failure.cause, await readFile(join(folder, "runs"), "utf8")]).toEqual([
    "illegal",
    "\n\n",
  ]);
});

test.each([
  ["bot", "depth.js", "function minimax(board, depth) {}", /cannot be loaded\.\nIt needs a function move/],
  ["sheet", "syntax.js", "\nlet let", /does not compile\.\n.*syntax\.js:2/],
  ["sheet", "syntax.ts", "\nlet x: = 1", /does not compile\.\n.*syntax\.ts: .*\(2:/],
  ["referee", "misnamed.js", "function solve() {}", /cannot be loaded\.\nIt needs a function tictactoe/],
  ["sheet", "main.cpp", "", /Cannot start "g\+\+".* Install g\+\+/],
])("%s %s cannot be started: status 2", async (problem, file, source, message) => {
  const outcome = await submit(problem, file, source, { env: { PATH: temporary, CXX: "" } });
  expect(outcome).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test.each([
  [["sleep", "60"], "0.2", "timeout", "did not end within 0.2 s"],
  [["yes"], "20", "wrong", "printed without end"],
  [["sh", "-c", "yes >&2"], "0.2", "timeout", "y\n…\n"],
  [["sh", "-c", "echo Yes; kill -SEGV $$"], "20", "crash", "crashed with SIGSEGV"],
  [["echo", "$HOME;", "--help"], "20", "wrong", "Got:      $HOME; --help"],
])("the command %j is reported in a few lines", async (command, seconds, cause, words) => {
  const judge = (format) =>
    gridjudge(["test", "sheet", "--timeout", seconds, "--format", format, "--", ...command], options);
  const { status, stdout } = await judge("text");
  expect([status, stdout]).toEqual([1, expect.stringContaining(words)]);
  expect(stdout.split("\n").length).toBeLessThan(60);
  if (cause === "timeout") expect(JSON.parse((await judge("json")).stdout).failure.cause).toBe(cause);
});

test.each(["SIGINT", "SIGTERM", "SIGKILL", "the solution's own end"])(
  "nothing outlives %s",
  async (ending) => {
    // The solution's child holds a connection to this test, which closes when the child is gone.
    const socket = join(folder, `${ending.slice(0, 6)}.sock`);
    const server = createServer().listen(socket);
    onTestFinished(() => server.close());
    const child = `require("net").connect(process.argv[1]).on("data", () => process.kill(process.ppid, "SIGUSR2"))`;
    const script = `trap 'echo Yes; exit 0' USR2; "$0" -e "$1" "$2" & wait`;
    const args = ["test", "sheet", "--count", "1", "--timeout", "60", "--", "sh", "-c", script];
    const judge = spawn(process.execPath, [COMMAND, ...args, process.execPath, child, socket], options);

    const [connection] = await once(server, "connection");
    const ended = Promise.all([once(judge, "close"), once(connection.resume(), "close")]);
    const isSignal = ending.startsWith("SIG");
    if (isSignal) judge.kill(ending);
    else connection.write("end");
    expect((await ended)[0]).toEqual(isSignal ? [null, ending] : [0, null]);
    const isEmpty = async () => expect(await readdir(temporary)).toEqual([]);
    await (ending === "SIGKILL" ? vi.waitFor(isEmpty, 20_000) : isEmpty());
  },
);
