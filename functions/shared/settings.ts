import { EFFORTS, type Effort } from "#solvers";

/** The variables that the construct and the local server set on both functions. */
export type Environment = Partial<Record<"TABLE_NAME" | "MAX_EFFORT" | "CACHE_TTL_SECONDS", string>>;

export interface Settings {
  readonly tableName: string;
  readonly maxEffort: Effort;
  readonly cacheTtlSeconds: number;
}

export const DEFAULT_MAX_EFFORT: Effort = "normal";
export const DEFAULT_CACHE_TTL_SECONDS = 30 * 24 * 60 * 60;

/** Just under the 30 s that API Gateway waits. */
export const FUNCTION_TIMEOUT_SECONDS = 29;

/** The attributes that the table's definition must name. */
export const TABLE_ATTRIBUTES = { key: "id", expiry: "expiresAt" } as const;

export function readSettings({ TABLE_NAME, MAX_EFFORT, CACHE_TTL_SECONDS }: Environment): Settings {
  if (!TABLE_NAME) throw new Error("TABLE_NAME is not set.");
  return {
    tableName: TABLE_NAME,
    maxEffort: EFFORTS.find((effort) => effort === MAX_EFFORT) ?? DEFAULT_MAX_EFFORT,
    cacheTtlSeconds: Number(CACHE_TTL_SECONDS ?? DEFAULT_CACHE_TTL_SECONDS),
  };
}
