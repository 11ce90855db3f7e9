import * as z from "zod";
import { REASONS } from "./sheet.ts";

const yesOrNo = z.enum(["Yes", "No"]);
const position = z.tuple([z.int(), z.int()]);

export const sheetAnswer = z.object({
  answer: yesOrNo.describe("Whether the black cells of A and B together can be exactly those of X."),
  placement: z
    .object({
      a: position.describe("`[row, col]` of A's top-left cell."),
      b: position.describe("`[row, col]` of B's top-left cell."),
    })
    .nullable()
    .describe("Where each sheet lands in X's coordinates, margins included; may be negative. Null on a No."),
  overlay: z
    .array(z.string())
    .nullable()
    .describe("X's rows, each cell marked `A`, `B`, `*` for both or `.` for neither. Null on a No."),
  reason: z
    .object({
      code: z.enum(REASONS).describe("The first of these that holds."),
      message: z.string().describe("The same, in words."),
    })
    .nullable()
    .describe("Why the answer is No. Null on a Yes."),
});

export type SheetAnswer = z.output<typeof sheetAnswer>;

export const casesAnswer = z.object({
  cases: z
    .array(
      z.object({
        kind: z.string().describe("The trap that the case sets, in kebab case."),
        input: z.string().describe("The puzzle in the contest's text form."),
        answer: yesOrNo.describe("The right answer."),
      }),
    )
    .describe("The cases. Their kinds rotate, starting from one that the seed picks."),
});

export type CasesAnswer = z.output<typeof casesAnswer>;
