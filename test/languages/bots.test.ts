import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { solutionsFolder } from "../bin/judge/submit.ts";
import { gridjudge } from "../bin/run.ts";
import { CPP_BOT, JAVA_BOT, PYTHON_BOT } from "./bots.ts";

const { folder, options, submit } = await solutionsFolder();

const judge = async (file, source, ...flags) =>
  JSON.parse((await submit("bot", file, source, { flags: ["--format", "json", ...flags] })).stdout);

test.each([
  ["tictactoe.py", PYTHON_BOT],
  ["bot.cpp", CPP_BOT],
  ["Player.java", JAVA_BOT],
])("the perfect bot in %s passes", async (file, source) => {
  expect(await judge(file, source)).toMatchObject({ passed: true, failure: null });
});

test.each([
  [
    "first.py",
    `def move(board, action): pass
def minimax(board):
    print(*[cell or "." for cell in board[0]], len(board), sep="")
    return sum(board, []).index(None)`,
  ],
  [
    "first.cpp",
    `int minimax(vector<string> board) {
      cout << board[0] << board.size() << "\\n";
      return (board[0] + board[1] + board[2]).find('.');
    }`,
  ],
  [
    "first.java",
    `class Bot { static int minimax(List<String> board) {
      System.out.println(board.get(0) + board.size());
      return String.join("", board).indexOf('.');
    } }`,
  ],
])("%s is given the rows of another board, and what it prints is shown", async (file, source) => {
  const { failure } = await judge(file, source, "--rows", "3", "--cols", "4", "--k", "3", "--side", "X");
  expect(failure).toMatchObject({ cause: "loses", got: [0, expect.any(Number)] });
  expect(failure.stderr).toMatch(/^[XO.]{4}3\n$/);
});

test("a Python bot finds its neighbours, and its crash is traced to its own line", async () => {
  await writeFile(join(folder, "helper.py"), "def book(): return int(open('book.txt').read())");
  await writeFile(join(folder, "book.txt"), "0");
  const { failure } = await judge(
    "adapter.py",
    "from helper import book\ndef move(board):\n  return 1 // book()",
  );
  expect(failure).toMatchObject({ cause: "crash", input: [], got: null });
  expect(failure.stderr).toMatch(/^Traceback.*\n {2}File "\.\/adapter\.py", line 3, in move\n {4}return 1/);
});

test.each([
  ["depth.py", "def minimax(board, depth): pass", /cannot be loaded\.\nIt needs a function move\(board\)/],
  ["loop.py", "def move(board): pass\ninput()", /Put its game under: if __name__/],
  ["none.cpp", "int best(vector<string> board) { return 0; }", /It needs a function move\(vector/],
  ["None.java", "class None { int move(int[][] board) { return 0; } }", /It needs a method move\(String/],
  ["bot.rs", "", /ends in none of .*\.java\. To run any other/],
])("%s is refused with what it lacks", async (file, source, message) => {
  expect(await submit("bot", file, source)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("a command may hold its answers back, and end on the error of reading past its input", async () => {
  const loop = `while True:
    cells, turn = input().split()
    print(*minimax([[{".": None}.get(cell, cell) for cell in cells[at:at + 3]] for at in (0, 3, 6)]))`;
  const source = PYTHON_BOT.replace('print("thinking")', "pass").replace(/if __name__.*/s, loop);
  const { status, stdout } = await gridjudge(
    ["test", "bot", "--side", "O", "--", "python3", "-c", source],
    options,
  );
  expect([status, stdout]).toEqual([0, expect.stringContaining("cannot be beaten, as O")]);
});
