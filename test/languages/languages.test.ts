import { describe, expect, test } from "vitest";
import { AS_JSON, solutionsFolder } from "../bin/judge/submit.ts";
import { C, CPP, JAVA, PYTHON, RUST } from "./solutions.ts";

const { submit } = await solutionsFolder();

test("Python may have a bare function in place of the class", async () => {
  const { stdout } = await submit("referee", "bare.py", 'def tictactoe(moves): return "A"', {
    flags: AS_JSON,
  });
  expect(JSON.parse(stdout).failure).toMatchObject({ cause: "wrong", input: "[[0,0]]", got: "A" });
});

describe.each([
  { ending: "py", ...PYTHON, slip: ["if r + c", "elif r + c"], crash: ["if r + c", "if [0, 0][r] + r + c"] },
  {
    ending: "cpp",
    ...CPP,
    slip: ["if (r + c", "else if (r + c"],
    crash: ["(r + c", "(vector<int>(2)[r] + r + c"],
  },
  {
    ending: "java",
    ...JAVA,
    slip: ["if (r + c", "else if (r + c"],
    crash: ["(r + c", "((new int[2])[r] + r + c"],
  },
  {
    ending: "c",
    ...C,
    slip: ["if (r + c", "else if (r + c"],
    crash: ["(r + c", '(r == 2) fputs("Assertion", stderr), abort(); if (r + c'],
  },
  { ending: "rs", ...RUST, slip: ["if r + c", "else if r + c"], crash: ["if r + c", "if [0, 0][r] + r + c"] },
])(".$ending", ({ ending, referee, sheet, slip, crash }) => {
  // The name is a module of Python's, and neither of the names that Java wants.
  const file = `random.${ending}`;
  const judge = async (problem, source, ...flags) =>
    JSON.parse((await submit(problem, file, source, { flags: [...AS_JSON, ...flags] })).stdout);

  test("a right referee passes every game", async () => {
    expect(await judge("referee", referee)).toEqual({ passed: true, tried: 549_945, failure: null });
  });

  test("a wrong one is shown with what it printed", async () => {
    expect((await judge("referee", referee.replace(...slip))).failure).toMatchObject({
      cause: "wrong",
      input: "[[0,2],[0,0],[1,1],[0,1],[2,0]]",
      got: "Pending",
      stderr: expect.stringMatching(/^moves: .*\n$/),
      mistake: expect.stringContaining("anti-diagonal"),
    });
  });

  test("an index out of range, or an abort, is a crash", async () => {
    expect((await judge("referee", referee.replace(...crash))).failure).toMatchObject({
      cause: "crash",
      input: "[[2,0]]",
      stderr: expect.stringMatching(/^moves: .*(IndexError|Assertion|IndexOutOfBounds|out of bounds)/s),
    });
  });

  test("a sheet solution passes, saved as Windows saves it", async () => {
    const source = `\uFEFF${sheet.replaceAll("\n", "\r\n")}`;
    expect(await judge("sheet", source, "--count", "5")).toEqual({ passed: true, tried: 5, failure: null });
  });

  test("a compile error names the user's file and line, with status 2", async () => {
    const { status, stderr } = await submit("sheet", file, "\n\n)\n");
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/does not compile\.\n.*\.\/random\.\w+(:|", line )3/s),
    ]);
  });
});

const failureOf = async (problem, file, source) =>
  JSON.parse((await submit(problem, file, source, { flags: AS_JSON })).stdout).failure;

test("Java runs in a package, in a class named after its file", async () => {
  const heading =
    "/* package wrong; public class Decoy { */\npackage abc.c307;\nimport static abc.c307.Ideal.*;\n";
  const sheet = JAVA.sheet.replace(
    "public class Main {",
    "class Helper {}\npublic final class Ideal { char open = '{';",
  );
  const { stdout } = await submit("sheet", "Ideal.java", heading + sheet, {
    flags: [...AS_JSON, "--count", "3"],
  });
  expect(JSON.parse(stdout).passed).toBe(true);

  const referee =
    'package leetcode;\npublic class Winner {\n  String tictactoe(int[][] m) { return List.of("").get(1); } }';
  const { cause, stderr } = await failureOf("referee", "Winner.java", referee);
  expect([cause, stderr.trimEnd().split("\n").at(-1)]).toEqual([
    "crash",
    "\tat leetcode.Winner.tictactoe(./Winner.java:3)",
  ]);
});

test("of two Java classes with a main, Main runs", async () => {
  const source = JAVA.sheet.replace(
    "public class",
    "class Solution { public static void main(String[] a) {} }\npublic class",
  );
  const { status } = await submit("sheet", "two.java", source, { flags: [...AS_JSON, "--count", "1"] });
  expect(status).toBe(0);
});

test.each([
  [
    "own.rs",
    'struct Solution;\nimpl Solution { fn tictactoe(_: Vec<Vec<i32>>) -> String { "A".into() } }\nfn main() {}',
  ],
  ["own.c", 'char* tictactoe(int** m, int n, int* s) { return "A"; }\nint main() {}'],
])("the referee in %s may have a program of its own", async (file, source) => {
  expect(await failureOf("referee", file, source)).toMatchObject({ cause: "wrong", got: "A" });
});

test.each([
  ["old.py", 'print "Yes"', "This looks like Python 2"],
  ["acl.cpp", "#include <atcoder/all>", "$CPLUS_INCLUDE_PATH"],
  ["crate.rs", "use proconio::input;\nfn main() {}", "Build it with cargo"],
])("%s does not compile, and is told why", async (file, source, advice) => {
  const { status, stderr } = await submit("sheet", file, source, { env: { CPLUS_INCLUDE_PATH: "" } });
  expect([status, stderr.split("\n")[0]]).toEqual([2, expect.stringContaining(advice)]);
});

test("Python 2 that compiles is named when it crashes", async () => {
  const failure = await failureOf("referee", "old.py", "def tictactoe(moves): return xrange(3)");
  expect(failure).toMatchObject({ cause: "crash", mistake: expect.stringContaining("Python 2") });
});
