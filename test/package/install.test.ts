import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { prove } from "../../lib/index.ts";
import manifest from "../../package.json" with { type: "json" };
import { temporaryFolder } from "../bin/run.ts";
import { testPages } from "./pages.ts";
import { copyCheckout, createProject, npm, run } from "./project.ts";

const INSTALL_MS = 300_000;
const LAYER = "nodejs/node_modules/gridjudge-solvers/index.js";
const STALE = ["dist/stale.js", "dist/lib/stale.d.ts"];

const root = await temporaryFolder();
const clone = join(root, "clone");

beforeAll(async () => {
  await copyCheckout(clone);
  await npm(clone, "ci", "--strict-allow-scripts");
  for (const file of STALE) await writeFile(join(clone, file), "");
  await npm(clone, "pack");
}, INSTALL_MS);

test("npx in a checkout runs the command without building again", async () => {
  await writeFile(join(clone, STALE[0]), "");
  const cache = `--cache=${join(root, "npx-cache")}`;
  expect(await run(clone, "npx", cache, "--offline", "gridjudge", "--version")).toBe(`${manifest.version}\n`);
  expect(existsSync(join(clone, STALE[0]))).toBe(true);
});

describe.each([
  // npm means to stop running install scripts unasked, and the tarball must not depend on any.
  ["tarball", join(clone, `gridjudge-${manifest.version}.tgz`), ["--ignore-scripts"]],
  ["git", `git+${pathToFileURL(clone)}`, []],
])("installed from its %s", (name, source, flags) => {
  const project = join(root, name);
  const command = join(project, "node_modules/.bin/gridjudge");
  beforeAll(() => createProject(project, source, ...flags), INSTALL_MS);

  /** Checks a module as ESM and as CommonJS, with every declaration that it reaches, and compiles both. */
  async function compile(module) {
    await copyFile(join(project, `${module}.mts`), join(project, `${module}.cts`));
    const options = "--strict --module nodenext --target esnext --skipLibCheck false".split(" ");
    return run(project, resolve("node_modules/.bin/tsc"), ...options, `${module}.mts`, `${module}.cts`);
  }

  test("it holds the bundles and the layer, and nothing stale or needless", async () => {
    const files = await readdir(join(project, "node_modules/gridjudge"), { recursive: true });
    expect(files.filter((file) => !file.startsWith("dist")).sort()).toEqual([
      "LICENSE",
      "README.md",
      "package.json",
    ]);
    expect(files).toContain(`dist/layer/${LAYER}`);
    const needless = [...STALE, "dist/infra/app.js", "dist/lib/puzzle.d.ts"];
    expect(files.filter((file) => needless.includes(file))).toEqual([]);
  });

  test("it carries the licences of the code that it bundles, and of no other", async () => {
    const licences = await readFile(
      join(project, "node_modules/gridjudge/dist/third-party-licences.txt"),
      "utf8",
    );
    for (const bundled of ["zod", "lru-cache", "comlink", "@aws-sdk/client-dynamodb"]) {
      expect(licences).toContain(`=== ${bundled} `);
    }
    expect(licences).toContain((await readFile("node_modules/zod/LICENSE", "utf8")).trim());
    expect(licences).not.toContain("=== dynalite ");
  });

  test("it brings no AWS package", async () => {
    const packages = await readdir(join(project, "node_modules"));
    expect(packages.filter((found) => /aws|constructs/.test(found))).toEqual([]);
  });

  test("import and require give one library, with one PuzzleError", async () => {
    expect(JSON.parse(await run(project, process.execPath, "both.mjs"))).toEqual({
      exports: ["PuzzleError", "analyze", "chooseMove", "prove", "referee", "review", "solveSheet", "verify"],
      verdict: "A",
      isOneLibrary: true,
      refusal: "cell_taken",
    });
  });

  test("the checker and the worker work by import and require, with the library's PuzzleError", async () => {
    const expected = { outcome: "win", move: [0, 2], refusals: ["false_certificate", "cell_taken"] };
    expect(JSON.parse(await run(project, process.execPath, "parts.mjs"))).toEqual([expected, expected]);
  });

  /** Bundles a page's script as its author would. */
  async function bundled(contents) {
    const stdin = { contents, resolveDir: project };
    const { outputFiles, warnings } = await build({ stdin, bundle: true, minify: true, write: false });
    expect(warnings).toEqual([]);
    return outputFiles[0].text;
  }

  test.for([
    ["referee", "{board:\u2003'XXXOO....'}", { verdict: "A" }],
    ["solveSheet", "1 1 # 1 1 # 1 2 ##", { answer: "Yes" }],
  ])("a page that imports only %s carries at most 30 KB", async ([call, request, answer]) => {
    const script = await bundled(`import { ${call} } from "gridjudge"; globalThis.call = ${call};`);
    expect(gzipSync(script).length).toBeLessThanOrEqual(30_000);
    expect(runInNewContext(`${script}; call`, { TextEncoder, TextDecoder })(request)).toMatchObject(answer);
  });

  test("a page that imports only the checker carries under 10 KB", async () => {
    const script = await bundled('import { verify } from "gridjudge/verify"; globalThis.call = verify;');
    expect(gzipSync(script).length).toBeLessThan(10_000);
    const { certificate } = prove({ board: "XO......." });
    expect(runInNewContext(`${script}; call`)(certificate)).toMatchObject({ outcome: "win", plies: 5 });
  });

  if (name === "tarball") testPages(project);

  test("in a bundle too, import, its default and require give one PuzzleError", async () => {
    const script = await bundled(`
      import whole, { PuzzleError } from "gridjudge";
      globalThis.classes = new Set([PuzzleError, whole.PuzzleError, require("gridjudge").PuzzleError]);`);
    const classes = runInNewContext(`${script}; classes`, { TextEncoder, TextDecoder });
    expect([...classes]).toEqual([expect.any(Function)]);
  });

  test.for(["library", "typed-parts"])("the types in %s.mts check", async (module) => {
    expect(await compile(module)).toBe("");
  });

  test("the command solves", async () => {
    expect(await run(project, command, "referee", "--board", "XXXOO....")).toBe("A\n");
  });

  test("the command tests a TypeScript solution", async () => {
    await writeFile(
      join(project, "solution.ts"),
      'function tictactoe(moves: number[][]): string { return "A"; }',
    );
    await expect(run(project, command, "test", "referee", "solution.ts")).rejects.toThrow(
      "Expected: Pending",
    );
  });

  test("the brain answers under its own name", async () => {
    const brain = "printf 'START 15\\nEND\\n' | node_modules/.bin/pbrain-gridjudge";
    expect((await run(project, "sh", "-c", brain)).trim()).toBe("OK");
  });

  test("the command serves both functions, their cache and the documents", async () => {
    const server = spawn(command, ["serve", "--port", "0"], {
      cwd: project,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const closed = once(server, "close");
    onTestFinished(() => server.kill() && closed);
    const [url] = /http:\S+/.exec(await once(server.stdout, "data"));

    const sheet = await fetch(`${url}/v1/ideal-sheet?format=text`, {
      method: "POST",
      body: "1 1 # 1 1 # 1 2 ##",
    });
    expect(await sheet.text()).toBe("Yes\n");
    expect(await readdir(join(project, ".gridjudge"))).toContain("CURRENT");
    const paths = ["/", "/openapi.json", "/v1/tic-tac-toe?moves=0-0,0-0"];
    const responses = await Promise.all(paths.map((path) => fetch(url + path)));
    expect(responses.map(({ status }) => status)).toEqual([200, 200, 422]);
  });

  test("with its peers, the construct checks and synthesizes", { timeout: INSTALL_MS }, async () => {
    const peers = Object.entries(manifest.peerDependencies).map(([peer, range]) => `${peer}@${range}`);
    await npm(project, "install", ...peers, ...flags);
    expect(await compile("stack")).toBe("");
    await run(project, process.execPath, "stack.mjs");

    const out = join(project, "cdk.out");
    const { Resources } = JSON.parse(await readFile(join(out, "Mine.template.json"), "utf8"));
    expect(Object.values(Resources).filter(({ Type }) => Type === "AWS::Lambda::Function")).toHaveLength(2);
    const assets = await readdir(out);
    const holding = (file) => assets.filter((asset) => existsSync(join(out, asset, file)));
    expect([holding(LAYER).length, holding("index.js").length]).toEqual([1, 2]);
  });
});
