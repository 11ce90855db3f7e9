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

/** The budget's state machine, with each reference as its logical id. */
export function switchDefinition(template: Template) {
  const [, parts] = all(template, "StepFunctions::StateMachine")[0].DefinitionString["Fn::Join"];
  return JSON.parse(parts.map((part) => part.Ref ?? part).join(""));
}

/** What that machine calls to close and to open, each call with the value that it sets. */
export function switchCalls(template: Template) {
  const { Close, Open } = switchDefinition(template).States;
  const callsOf = ({ Branches }) =>
    Branches.map(({ StartAt, States }) => {
      const { Resource, Parameters } = States[StartAt];
      return [Resource.split("aws-sdk:")[1], ...Object.values(Parameters).slice(1)];
    });
  return { Close: callsOf(Close), Open: callsOf(Open) };
}
