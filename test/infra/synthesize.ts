import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { App, Stack } from "aws-cdk-lib";
import { Template } from "aws-cdk-lib/assertions";
import { afterAll } from "vitest";

/** The built construct, as a user gets it. */
export const built = createRequire(import.meta.url)("gridjudge/cdk");

// CDK's own check of a template takes seconds to load, so only the test of the app runs it.
process.env.CDK_VALIDATION = "false";

const scratch = mkdtempSync(join(tmpdir(), "gridjudge-cdk-"));
afterAll(() => rmSync(scratch, { recursive: true }));

export function newStack() {
  return new Stack(new App({ outdir: mkdtempSync(join(scratch, "out-")) }), "Test");
}

/** Synthesizes one construct. `props` is a function, since some properties are constructs of the same stack. */
export function synthesize(props = (_: Stack) => ({})) {
  const stack = newStack();
  const construct = new built.GridJudgeApi(stack, "Judge", props(stack));
  return { stack, construct, template: Template.fromStack(stack) };
}

/** The properties of each resource of a type, such as `Lambda::Function`. */
export function all(template: Template, type: string) {
  return Object.values(template.findResources(`AWS::${type}`)).map(({ Properties }) => Properties);
}
