export { GridJudgeApi } from "./cdk/construct.ts";
export type { GridJudgeApiProps } from "./cdk/props.ts";
