import * as z from "zod";
import { LIMITS } from "../limits.ts";
import type { SheetName, SheetRows } from "./sheet.ts";

const METHODS = ["anchored", "exhaustive"] as const;

export type Method = (typeof METHODS)[number];

const rows = z
  .array(
    z
      .string()
      .max(LIMITS.sheetSide)
      .regex(/^[#.]+$/),
  )
  .min(1)
  .max(LIMITS.sheetSide);

export const sheetRequest = z.strictObject({
  a: rows.describe("Sheet A: rows of one width, `#` for black and `.` for transparent, with a black cell."),
  b: rows.describe("Sheet B, in the same form."),
  x: rows.describe("Sheet X, the pattern that A and B must make together, in the same form."),
  method: z
    .enum(METHODS)
    .default("anchored")
    .describe(
      "`anchored` fixes one sheet on X's first black cell and searches for the other. `exhaustive` tries " +
        `every pair of positions, on sides up to ${LIMITS.exhaustiveSheetSide}. Both give the same answer and reason.`,
    ),
});

/** The rows are only read, so `as const` lists will do. */
export type SheetRequest = SheetRows & Omit<z.input<typeof sheetRequest>, SheetName>;

export const casesRequest = z.strictObject({
  seed: z.int().default(0).describe("Any whole number. The same seed gives the same cases."),
  count: z.int().min(1).max(LIMITS.caseCount).default(20).describe("How many cases. Any 20 set every trap."),
  size: z
    .int()
    .min(1)
    .max(LIMITS.caseSize)
    .default(10)
    .describe("The longest side of any sheet. A trap that needs more room is left out."),
});

export type CasesRequest = z.input<typeof casesRequest>;
