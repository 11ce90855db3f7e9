import { PuzzleError } from "../lib/index.ts";

/** A list of arguments, a request's fields, their lists, and the cells in those. */
const LEVELS = 4;

/** A game goes on while its call waits, so the call keeps a copy of what it sends. */
export function copyToSend<Values extends unknown[]>(...values: Values): Values {
  try {
    return structuredClone(withoutProxies(values, LEVELS)) as Values;
  } catch (error) {
    if ((error as Error).name !== "DataCloneError") throw error;
    throw new PuzzleError("invalid_input", "A request holds only numbers, text, lists and plain objects.");
  }
}

/** A framework such as Vue keeps its state in proxies, which the library reads, but which cannot be cloned. */
function withoutProxies(value: unknown, levels: number): unknown {
  if (typeof value !== "object" || value === null || levels === 0) return value;
  if (Array.isArray(value)) return value.map((item) => withoutProxies(item, levels - 1));
  const fields: [string, unknown][] = [];
  for (const name in value) fields.push([name, withoutProxies(Reflect.get(value, name), levels - 1)]);
  return Object.fromEntries(fields);
}
