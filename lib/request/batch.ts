import { PuzzleError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { fieldsOf, refuseUnknownFields } from "./fields.ts";

/** The items of a batch, each still to be read by its puzzle. */
export function readBatch(body: string): unknown[] {
  const fields = fieldsOf(body, () => ({}));
  const { items } = fields;
  refuseUnknownFields(fields, { items });
  if (!Array.isArray(items)) {
    throw new PuzzleError("invalid_input", 'A batch is JSON with a list of requests: {"items": [...]}.', {
      field: "items",
    });
  }
  if (items.length > LIMITS.batchItems) {
    const message = `The batch is over the limit of ${LIMITS.batchItems} items. Send it in parts.`;
    throw new PuzzleError("too_large", message, { field: "items" });
  }
  return items;
}
