import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { gridjudge } from "./run.ts";

test.concurrent.each([
  [[], undefined, "Name a command. Use: referee, analyze, move, sheet, cases, serve"],
  [["constructor"], undefined, 'Unknown command "constructor"'],
  [["referee", "--level", "easy"], undefined, 'Unknown flag "--level". Use: --moves,'],
  [["referee", "--k"], undefined, "--k needs a value."],
  [["cases", "--out", "--seed=1"], undefined, "--out needs a value."],
  [["referee", "--moves", "0-0", "--moves", "1-1"], undefined, "--moves is given twice."],
  [["referee", "one", "two"], undefined, 'Unexpected argument "two"'],
  [["referee", "--format", "xml"], undefined, '"format" must be one of json, text, svg'],
  [["sheet", "no\nsuch.txt"], undefined, 'Cannot read "no\\nsuch.txt": no such file or directory.'],
  [["sheet", "test"], undefined, 'Cannot read "test": illegal operation on a directory.'],
  [["referee"], "", "The input is empty."],
  [["referee", "--k", "3", "-"], "", "The input is empty."],
  [["sheet", "--method", "anchored"], "", "The input is empty."],
  [["referee"], Buffer.from("\uFEFF[[0,0]]", "utf16le"), "not UTF-8"],
  [["referee"], "[[0,0],[0,0]]", "moves[1]"],
  [["cases"], undefined, "as in --out test."],
  [["cases", "--out", "package.json"], undefined, 'Cannot write to "package.json": file already exists.'],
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

test("--help lists the commands, and each has help that fits the screen and describes every flag", async () => {
  const { stdout } = await gridjudge(["--help"]);
  const names = stdout.match(/(?<=^ {2})\w+/gm);
  expect(names).toEqual(["referee", "analyze", "move", "sheet", "cases", "serve"]);
  const pages = await Promise.all(names.map(async (name) => (await gridjudge([name, "--help"])).stdout));
  for (const page of [stdout, ...pages]) expect(page).not.toMatch(/^.{81}| $/m);
  expect(pages[2]).toMatch(/--level easy\|medium\|hard\|perfect +How well to play\. Default: perfect\./);
});
