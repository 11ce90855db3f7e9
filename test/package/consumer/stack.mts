import { App, Duration, Stack } from "aws-cdk-lib";
import { GridJudgeApi, type GridJudgeApiProps } from "gridjudge/cdk";

const props: GridJudgeApiProps = { maxEffort: "quick", cacheTtl: Duration.days(1) };
const app = new App({ outdir: "cdk.out" });
export const url: string = new GridJudgeApi(new Stack(app, "Mine"), "Judge", props).url;
app.synth();
