import * as z from "zod/mini";
import type { QueryFields } from "#solvers";
import { described } from "../../lib/schema.ts";

export type Schemas = Readonly<Record<string, z.core.$ZodType>>;

const text = z.optional(z.string());

/** The fields that are lists in JSON, and so have a spelling of their own in plain text. */
const RESPELLED: Schemas = {
  moves: described(
    text,
    "The moves so far, each row-col counted from 0, such as 0-0,2-0,1-1; or in letters, such as h8i9. With board, they are played on it.",
  ),
  board: described(text, "The board's rows between commas, such as X..,.O.,... with . for a blank."),
  marks: described(text, "The board's blank, A's mark and B's, such as .,B,W."),
};

/** Describes a request's fields as a query string or flags give them, for OpenAPI and `--help`. */
export function parameterSchemas(request: z.core.$ZodObject, parameters: QueryFields): Schemas {
  const { shape } = request._zod.def;
  const names = Object.keys(parameters);
  return Object.fromEntries(names.map((name) => [name, RESPELLED[name] ?? shape[name]]));
}
