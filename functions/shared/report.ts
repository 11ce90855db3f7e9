/** What happened in one request. The steps fill it in, and it becomes the log line and two headers. */
export interface Report {
  route: string;
  /** Distinct questions found in memory, found in the table, and found in neither. */
  memoryHits: number;
  tableHits: number;
  misses: number;
  /** Whether the misses that were solved are all in the table now. Unset if none was solved. */
  stored?: boolean;
  /** Why a call to DynamoDB failed, for each that did. */
  cacheErrors: string[];
  cacheMs: number;
  solveMs: number;
  /** The problem's code, if the request failed. */
  code?: string;
  /** The stack of an unexpected error. */
  error?: string;
}

export const METRIC_NAMESPACE = "gridjudge";
/** Each metric has one dimension, the function's name, which keeps two deployments apart. */
export const METRIC_DIMENSION = "FunctionName";
export const METRIC_UNITS = {
  CacheHits: "Count",
  CacheMisses: "Count",
  CacheErrors: "Count",
  SolveTime: "Milliseconds",
  RequestBytes: "Bytes",
  ResponseBytes: "Bytes",
} as const;

export type MetricName = keyof typeof METRIC_UNITS;

export function emptyReport(): Report {
  return { route: "none", memoryHits: 0, tableHits: 0, misses: 0, cacheErrors: [], cacheMs: 0, solveMs: 0 };
}

/** The RFC 9211 `Cache-Status`, if the cache was asked anything. */
function cacheStatus({ memoryHits, tableHits, misses, stored }: Report): string | undefined {
  if (stored !== undefined) return `gridjudge; fwd=miss; ${stored ? "stored" : "detail=unavailable"}`;
  if (misses > 0) return "gridjudge; fwd=miss";
  if (tableHits > 0) return "gridjudge; hit; detail=dynamodb";
  return memoryHits > 0 ? "gridjudge; hit; detail=memory" : undefined;
}

function rounded(milliseconds: number): number {
  return Math.round(milliseconds * 100) / 100;
}

export function reportHeaders(report: Report, totalMs: number): Record<string, string> {
  const total = `total;dur=${rounded(totalMs)}`;
  const status = cacheStatus(report);
  if (status === undefined) return { "server-timing": total };
  return {
    "cache-status": status,
    "server-timing": `cache;dur=${rounded(report.cacheMs)}, solve;dur=${rounded(report.solveMs)}, ${total}`,
  };
}

const METRIC_DIRECTIVES = [
  {
    Namespace: METRIC_NAMESPACE,
    Dimensions: [[METRIC_DIMENSION]],
    Metrics: Object.entries(METRIC_UNITS).map(([Name, Unit]) => ({ Name, Unit })),
  },
];

export interface RequestFacts {
  readonly requestId: string;
  readonly functionName: string;
  readonly method: string;
  readonly status: number;
  /** Of each body as it is sent. */
  readonly requestBytes: number;
  readonly responseBytes: number;
  readonly totalMs: number;
}

/**
 * One line of JSON in CloudWatch's embedded metric format, so that it is the log entry and the metrics at
 * once. It holds nothing that the caller wrote.
 */
export function logLine(
  report: Report,
  { requestId, functionName, method, status, requestBytes, responseBytes, totalMs }: RequestFacts,
): string {
  const entry: Record<MetricName, number> & Record<string, unknown> = {
    requestId,
    method,
    route: report.route,
    status,
    code: report.code,
    durationMs: rounded(totalMs),
    cache: cacheStatus(report),
    cacheError: report.cacheErrors[0],
    error: report.error,
    CacheHits: report.memoryHits + report.tableHits,
    CacheMisses: report.misses,
    CacheErrors: report.cacheErrors.length,
    SolveTime: rounded(report.solveMs),
    RequestBytes: requestBytes,
    ResponseBytes: responseBytes,
    [METRIC_DIMENSION]: functionName,
    _aws: { Timestamp: Date.now(), CloudWatchMetrics: METRIC_DIRECTIVES },
  };
  return `${JSON.stringify(entry)}\n`;
}
