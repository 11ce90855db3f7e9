import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { gridjudge } from "./run.ts";

test.concurrent.each([
  [
    [],
    undefined,
    "Name a command. Use: referee, analyze, move, review, prove, verify, sheet, test, cases, brain, serve",
  ],
  [["constructor"], undefined, 'Unknown command "constructor"'],
  [["referee", "--level", "easy"], undefined, "unknown option '--level'"],
  [["referee", "--rws", "3"], undefined, "Did you mean --rows?"],
  [["referee", "--k"], undefined, "'--k <n>' argument missing"],
  [["cases", "--out", "--seed=1"], undefined, "--out needs a value."],
  [["referee", "--moves", "0-0", "--moves", "1-1"], undefined, "--moves is given twice."],
  [["referee", "one", "two"], undefined, "too many arguments"],
  [["referee", "--format", "xml"], undefined, '"format" must be one of json, text, svg'],
  [["sheet", "no\nsuch.txt"], undefined, 'Cannot read "no\\nsuch.txt": no such file or directory.'],
  [["sheet", "test"], undefined, 'Cannot read "test": illegal operation on a directory.'],
  [["referee"], "", "The input is empty."],
  [["referee", "--k", "3", "-"], "", "The input is empty."],
  [["sheet", "--method", "anchored"], "", "The input is empty."],
  [["sheet", "/dev/zero"], undefined, "over the limit of 4 MiB"],
  [["referee"], "[[0,0],[0,0]]", "moves[1]"],
  [["cases"], undefined, "as in --out test."],
  [["cases", "--out", "package.json"], undefined, 'Cannot write to "package.json": file already exists.'],
  [["cases", "referee", "--out", "unmade", "--size", "3"], undefined, '"size"'],
  [["test", "sheet", "main.rb"], undefined, "put -- before it"],
  [["test", "sheet", "ruby", "main.rb"], undefined, "as in: -- ruby main.rb"],
  [["test", "sheet", "--timeout", "0", "main.py"], undefined, "--timeout must be a number of seconds"],
  [["test", "referee", "--count", "5", "main.py"], undefined, "are for the sheet"],
  [["test", "sheet", "--", "./missing"], undefined, 'Cannot start "./missing": no such file'],
  [["serve", "--port", "65536"], undefined, 'from 0 to 65535, not "65536".'],
])("%j is refused in one line, with status 2", async (args, input, message) => {
  const { status, stdout, stderr } = await gridjudge(args, { input });
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^gridjudge: .+\n$/);
  expect(stderr).toContain(message);
});

test("--version prints the package's version", async () => {
  expect(await gridjudge(["--version"])).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: "" });
});

test("--help is not taken for a flag's value", async () => {
  const { status, stdout } = await gridjudge(["move", "--level", "--help"]);
  expect([status, stdout]).toEqual([0, expect.stringContaining("Usage: gridjudge move")]);
});

test("--help lists the commands, and each has help that fits the screen and describes every flag", async () => {
  const { stdout } = await gridjudge(["--help"]);
  const names = stdout.match(/(?<=^ {2})\w+/gm);
  expect(names).toEqual([
    "referee",
    "analyze",
    "move",
    "review",
    "prove",
    "verify",
    "sheet",
    "test",
    "cases",
    "brain",
    "serve",
  ]);
  const pages = await Promise.all(names.map(async (name) => (await gridjudge([name, "--help"])).stdout));
  for (const page of [stdout, ...pages]) expect(page).not.toMatch(/^.{81}| $/m);
  expect(pages[2]).toMatch(/--format <json\|text\|svg> +What to print\. Default: text\./);
  expect(pages[names.indexOf("test")]).toContain("with your rights");
});
