import * as z from "zod";
import { type ErrorPlace, PuzzleError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { ReadOptions } from "../puzzle.ts";
import { checkFields, fieldsOf } from "../request/fields.ts";
import type { Bitmap } from "./bitmap.ts";
import { packRows } from "./pack.ts";
import { type Method, sheetRequest } from "./request.ts";
import { cropInPlace, type Sheet, type SheetName, type Sheets } from "./sheet.ts";
import { lineOfSheet, readSheetText } from "./text.ts";

export interface SheetQuestion extends Sheets {
  readonly method: Method;
  /** X as the caller gave it, margins included. */
  readonly xRows: readonly string[];
}

/** The rows are left to the packer, which stops at the first fault where zod would list them all. */
const unchecked = z.unknown().optional();
const outline = sheetRequest.extend({ a: unchecked, b: unchecked, x: unchecked });

export function readQuestion(input: unknown, options?: ReadOptions): SheetQuestion {
  const own = fieldsOf(input, readSheetText);
  const fields = checkFields(outline, options?.defaults ? { ...options.defaults, ...own } : own);
  const { method } = fields;
  const a = packRows(fields.a, "a");
  const b = packRows(fields.b, "b");
  const x = packRows(fields.x, "x");
  return {
    a: toSheet(a, "a", method, input),
    b: toSheet(b, "b", method, input),
    x: toSheet(x, "x", method, input),
    method,
    xRows: fields.x as string[],
  };
}

function toSheet(bitmap: Bitmap, name: SheetName, method: Method, input: unknown): Sheet {
  if (method === "exhaustive" && Math.max(bitmap.height, bitmap.width) > LIMITS.exhaustiveSheetSide) {
    const fault = `Sheet ${name.toUpperCase()} is ${bitmap.height} by ${bitmap.width}`;
    const limit = `the limit on a side for "exhaustive" is ${LIMITS.exhaustiveSheetSide}`;
    throw new PuzzleError("too_large", `${fault}; ${limit}. Use "anchored".`, placeOf(name, input));
  }
  const sheet = cropInPlace(bitmap);
  if (sheet) return sheet;
  const message = `Sheet ${name.toUpperCase()} has no black cell. Give it at least one "#".`;
  throw new PuzzleError("empty_sheet", message, placeOf(name, input));
}

function placeOf(field: SheetName, input: unknown): ErrorPlace {
  const isTextForm = typeof input === "string" && !input.trimStart().startsWith("{");
  return isTextForm ? { field, line: lineOfSheet(input, field) } : { field };
}

/** Spells the method and the cropped sheets, so that margins make no difference. */
export function keyOf({ method, a, b, x }: SheetQuestion): string {
  return `${method} ${spell(a)} ${spell(b)} ${spell(x)}`;
}

function spell({ height, width, stride, words }: Sheet): string {
  return `${height}x${width}${JSON.stringify(words.slice(0, height * stride))}`;
}
