import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";

const outdir = mkdtempSync(join(tmpdir(), "gridjudge-app-"));
afterAll(() => rmSync(outdir, { recursive: true }));

// An empty environment: it needs no credentials, and no Docker or bundler on the path.
execFileSync(process.execPath, ["dist/infra/app.js"], { env: { CDK_OUTDIR: outdir } });
const read = (file) => JSON.parse(readFileSync(join(outdir, file), "utf8"));
const json = read("GridJudge.template.json");

test("passes CDK's own check of the template", () => {
  expect(read("validation-report.json").pluginReports).toEqual([]);
});

test("keeps the table's logical id, since a new one would replace the table", () => {
  const tables = Object.keys(json.Resources).filter((id) => json.Resources[id].Type.endsWith("::Table"));
  expect(tables).toEqual(["GridJudgeCacheBF4F8E22"]);
});

test("prints the URL", () => {
  expect(JSON.stringify(json.Outputs.Url)).toContain(".execute-api.");
});

test.each([
  ["Function", "Code", "index.js"],
  ["LayerVersion", "Content", "nodejs/node_modules/gridjudge-solvers/index.js"],
])("ships the built code of each %s", (type, property, file) => {
  const shipped = Object.values(json.Resources)
    .filter(({ Type }) => Type === `AWS::Lambda::${type}`)
    .map(({ Properties }) => join(outdir, `asset.${Properties[property].S3Key.replace(".zip", "")}`, file));
  expect(new Set(shipped.map(existsSync))).toEqual(new Set([true]));
});
