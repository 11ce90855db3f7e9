import { PuzzleError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { fieldsOf, unknownName } from "./fields.ts";

/** The items of a batch, each still to be read by its puzzle. */
export function readBatch(body: string): unknown[] {
  const { items, ...others } = fieldsOf(body, () => ({}));
  const [stray] = Object.keys(others);
  if (stray !== undefined) throw unknownName("field", stray, ["items"]);
  if (!Array.isArray(items)) {
    throw new PuzzleError("invalid_input", 'A batch is JSON with a list of requests: {"items": [...]}.', {
      field: "items",
    });
  }
  if (items.length > LIMITS.batchItems) {
    throw new PuzzleError(
      "too_large",
      `The batch has ${items.length} items; the limit is ${LIMITS.batchItems}.`,
      {
        field: "items",
      },
    );
  }
  return items;
}
