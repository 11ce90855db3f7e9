import type * as z from "zod/mini";
import { PuzzleError, quote, shorten } from "../errors.ts";
import { parseJson, startOfJson } from "./json.ts";
import { plainText, withoutFence } from "./text.ts";

/** A request's fields before they are checked. */
export type Fields = Readonly<Record<string, unknown>>;

/** The fields of a request object or of its JSON; or else its text, which is for its puzzle to read. */
export function fieldsOrText(input: unknown, mostValues?: number): Fields | string {
  if (typeof input === "string") {
    // Most texts start at once, and looking for what else can come first would slow the smallest by a tenth.
    const startsAtOnce = /^[\w{[]/.test(input);
    const text = startsAtOnce ? input : withoutFence(input);
    if (!startsAtOnce && text.trim() === "") {
      throw new PuzzleError("invalid_input", "The input is empty. Send JSON or the text form.");
    }
    const start = startsAtOnce ? 0 : startOfJson(text);
    // Some programs' records start with `{[`, as no JSON does.
    const isObject = (text[start] === "{" || text[start] === "｛") && text[start + 1] !== "[";
    return isObject ? (parseJson(text, start, mostValues) as Fields) : text;
  }
  if (typeof input === "object" && input !== null && !Array.isArray(input)) return input as Fields;
  throw new PuzzleError("invalid_input", `A request is an object or text, not ${quote(input)}.`);
}

/**
 * The fields that have a value, each under its name in `known`. This stops at the first unknown one, where zod
 * would list a million, and does not pass over `__proto__` as zod does.
 */
export function givenFields(fields: Fields, known: object): Fields {
  const given: Record<string, unknown> = {};
  for (const written in fields) {
    const name = knownName("field", written, known);
    const value = fields[written];
    if (value === null || value === undefined) continue;
    if (given[name] !== undefined) {
      throw new PuzzleError("invalid_input", `"${name}" is given twice. Keep one.`, { field: name });
    }
    given[name] = value;
  }
  return given;
}

/** The name in `known` that a name means, whatever its case. */
export function knownName(kind: "field" | "parameter", written: string, known: object): string {
  if (Object.hasOwn(known, written)) return written;
  const lower = plainText(written).trim().toLowerCase();
  const name = Object.keys(known).find((each) => each.toLowerCase() === lower);
  if (name !== undefined) return name;
  const message = `Unknown ${kind} ${quote(written)}. Use: ${Object.keys(known).join(", ")}.`;
  throw new PuzzleError("invalid_input", message, { field: shorten(written) });
}

/**
 * Checks fields against a request's schema, and words the first complaint. The `lists` are left as they are for
 * their own readers, which stop at the first fault where zod would report them all.
 */
export function checkFields<Schema extends z.ZodMiniObject>(
  { shape }: Schema,
  fields: Fields,
  lists: readonly string[] = [],
): z.output<Schema> {
  const given = givenFields(fields, shape);
  const checked: Record<string, unknown> = {};
  for (const name in shape) {
    checked[name] = lists.includes(name)
      ? given[name]
      : checkField(name, shape[name] as z.ZodMiniType, given[name]);
  }
  return checked as z.output<Schema>;
}

function checkField(field: string, schema: z.ZodMiniType, written: unknown): unknown {
  // Most fields of most requests are absent, and zod would take longer over them than the answer takes.
  if (written === undefined && schema._zod.optin)
    return (schema.def as { defaultValue?: unknown }).defaultValue;
  const value = typeof written === "string" ? readScalar(written) : written;
  const { data, error } = schema.safeParse(value);
  if (error === undefined) return data;
  const issue = error.issues[error.issues.length - 1];
  if (issue.code === "too_big" && issue.origin !== "int") {
    throw new PuzzleError("too_large", `"${field}" is ${quote(value)}; the limit is ${issue.maximum}.`, {
      field,
    });
  }
  // Reading a word changes its case, and the caller should see what they wrote.
  const shown = quote(typeof value === "string" ? written : value);
  const complaint = written === undefined ? "is missing" : `must be ${expectation(issue)}, not ${shown}`;
  throw new PuzzleError("invalid_input", `"${field}" ${complaint}.`, { field });
}

/** The number, boolean or word that text spells. A word is in lower case, and a lone letter in upper. */
export function readScalar(text: string): unknown {
  const word = plainText(text).trim().toLowerCase();
  if (word === "true" || word === "false") return word === "true";
  if (/^-?\d+$/.test(word)) return Number(word);
  return word.length === 1 ? word.toUpperCase() : word;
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
