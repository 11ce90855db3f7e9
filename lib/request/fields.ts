import type * as z from "zod";
import { PuzzleError, quote, shorten } from "../errors.ts";
import { parseJson } from "./json.ts";

/** A request's fields before they are checked. */
export type Fields = Readonly<Record<string, unknown>>;

/** Gets the fields of a request object, of its JSON, or of the text form that `readText` knows. */
export function fieldsOf(input: unknown, readText: (text: string) => Fields): Fields {
  if (typeof input === "string") {
    const start = input.trimStart();
    if (start === "")
      throw new PuzzleError("invalid_input", "The input is empty. Send JSON or the text form.");
    // A space in place of the byte-order mark keeps the positions in any message right.
    const text = input.replace(/^\uFEFF/, " ");
    return start.startsWith("{") ? (parseJson(text) as Fields) : readText(text);
  }
  if (typeof input === "object" && input !== null && !Array.isArray(input)) return input as Fields;
  throw new PuzzleError("invalid_input", `A request is an object or text, not ${quote(input)}.`);
}

/** Checks fields against a strict schema, and words its first complaint. A `.max()` is a stated limit. */
export function checkFields<Schema extends z.ZodObject>(schema: Schema, fields: Fields): z.output<Schema> {
  const result = schema.safeParse(fields);
  if (result.success) return result.data;
  const { issues } = result.error;
  for (const issue of issues) {
    if (issue.code === "unrecognized_keys")
      throw unknownName("field", issue.keys[0], Object.keys(schema.shape));
  }
  const field = String(issues[0].path[0]);
  const issue = issues.findLast(({ path }) => path[0] === field) ?? issues[0];
  const value = quote(fields[field]);
  if (issue.code === "too_big" && issue.origin !== "int") {
    throw new PuzzleError("too_large", `"${field}" is ${value}; the limit is ${issue.maximum}.`, { field });
  }
  const complaint =
    fields[field] === undefined ? "is missing" : `must be ${expectation(issue)}, not ${value}`;
  throw new PuzzleError("invalid_input", `"${field}" ${complaint}.`, { field });
}

export function unknownName(kind: string, name: string, known: readonly string[]): PuzzleError {
  const choices = known.length > 0 ? `Use: ${known.join(", ")}.` : "This route takes none.";
  return new PuzzleError("invalid_input", `Unknown ${kind} ${quote(name)}. ${choices}`, {
    field: shorten(name),
  });
}

const TYPE_NAMES: Readonly<Record<string, string>> = {
  number: "a whole number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
};

function expectation(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case "invalid_type":
      return TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`;
    case "invalid_value":
      return `one of ${issue.values.map(quote).join(", ")}`;
    case "too_small":
      return `at least ${issue.minimum}`;
    case "too_big":
      return `at most ${issue.maximum}`;
    default:
      return issue.message;
  }
}
