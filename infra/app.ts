import { App, CfnOutput, Stack } from "aws-cdk-lib";
import { GridJudgeApi } from "./index.ts";

// The `cdk` command names the folder; `npm run synth` runs without it, so as to make no network call.
const app = new App({ outdir: process.env.CDK_OUTDIR ?? "cdk.out" });
const stack = new Stack(app, "GridJudge", { description: "The gridjudge API" });

const { url } = new GridJudgeApi(stack, "GridJudge", {
  // Your settings go here. docs/deploy.md lists them.
});

new CfnOutput(stack, "Url", { value: url });
app.synth();
