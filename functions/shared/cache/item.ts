import { createHash } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { AttributeValue } from "@aws-sdk/client-dynamodb";
import { SOLVER_VERSION } from "#solvers";
import { TABLE_ATTRIBUTES } from "../settings.ts";

export type Item = Record<string, AttributeValue>;

/** An item holds 400 KB, with its other attributes. */
const MOST_SOLUTION_BYTES = 399 * 1024;

/** The id of a canonical question's entry. It changes with the solver, so an older entry is never read. */
export function cacheId(key: string): string {
  return createHash("sha256").update(`${SOLVER_VERSION} ${key}`).digest("hex");
}

export function itemKey(id: string): Item {
  return { [TABLE_ATTRIBUTES.key]: { S: id } };
}

export function idOf(item: Item): string {
  return item[TABLE_ATTRIBUTES.key]?.S ?? "";
}

/** Covers the id too, so that a sound solution under another question's id counts as damage. */
function checksum(id: string, solution: Uint8Array): string {
  return createHash("sha256").update(id).update(solution).digest("base64url").slice(0, 22);
}

/** A solution that is too large for the table has no item. */
export function encodeItem(id: string, json: string, ttlSeconds: number): Item | undefined {
  const solution = deflateRawSync(json);
  if (solution.length > MOST_SOLUTION_BYTES) return undefined;
  return {
    ...itemKey(id),
    solution: { B: solution },
    checksum: { S: checksum(id, solution) },
    [TABLE_ATTRIBUTES.expiry]: { N: String(Math.floor(Date.now() / 1000) + ttlSeconds) },
  };
}

/** The solution's JSON, unless the item is damaged or has expired: DynamoDB can take days to delete one. */
export function decodeItem(item: Item): string | undefined {
  const solution = item.solution?.B;
  const fresh = Number(item[TABLE_ATTRIBUTES.expiry]?.N) > Date.now() / 1000;
  if (!fresh || !solution || item.checksum?.S !== checksum(idOf(item), solution)) return undefined;
  return inflateRawSync(solution).toString();
}
