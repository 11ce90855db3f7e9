import { PuzzleError, quote } from "../errors.ts";
import type { Format } from "../puzzle.ts";

export function readFormat(name: unknown, formats: readonly Format[]): Format {
  const format = formats.find((known) => known === String(name).toLowerCase());
  if (format !== undefined) return format;
  const message = `"format" must be one of ${formats.join(", ")}, not ${quote(name)}.`;
  throw new PuzzleError("invalid_input", message, { field: "format" });
}
