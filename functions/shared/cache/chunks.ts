import { setTimeout as sleep } from "node:timers/promises";

/** Few enough that they do not queue behind each other into their timeouts. */
const CALLS_AT_ONCE = 4;
/** For one chunk with its retries. A failed read skips the write, so an outage costs a request this once. */
const CHUNK_TIMEOUT_MS = 700;
/** No chunk starts later than this, so that the last ends within the 2 s kept back from Lambda's deadline. */
const LAST_START_MS = 1000;
const RETRY_PAUSE_MS = 10;

/** DynamoDB answered, but did not get through all the entries in the time that we have. */
export const UNFINISHED = "Unfinished";

/** Sends one call, and returns the entries that DynamoDB left unprocessed. */
export type Call<Entry> = (entries: Entry[], abortSignal: AbortSignal) => Promise<Entry[]>;

/** Sends a few chunks at a time, until all are done or one fails. Returns the reason for each failure. */
export async function sendInChunks<Entry>(
  entries: Entry[],
  size: number,
  call: Call<Entry>,
): Promise<string[]> {
  const lastStart = Date.now() + LAST_START_MS;
  const waiting = [...entries];
  const failures: string[] = [];
  const sendWhileWell = async (): Promise<void> => {
    while (waiting.length > 0 && failures.length === 0) {
      const failure = Date.now() < lastStart ? await sendChunk(waiting.splice(0, size), call) : UNFINISHED;
      if (failure !== undefined) failures.push(failure);
    }
  };
  await Promise.all(Array.from({ length: CALLS_AT_ONCE }, sendWhileWell));
  return failures;
}

/** Sends a chunk until it is done, and gives up at the second attempt that gains nothing. Returns why. */
async function sendChunk<Entry>(chunk: Entry[], call: Call<Entry>): Promise<string | undefined> {
  const signal = AbortSignal.timeout(CHUNK_TIMEOUT_MS);
  let left = chunk;
  for (let fruitless = 0; ; await sleep(RETRY_PAUSE_MS)) {
    const before = left.length;
    let reason = UNFINISHED;
    try {
      left = await call(left, signal);
    } catch (error) {
      const { code, name } = error as NodeJS.ErrnoException;
      reason = signal.aborted ? "Timeout" : (code ?? name);
    }
    if (left.length === 0) return undefined;
    if (signal.aborted || (left.length >= before && ++fruitless === 2)) {
      // A table that took some of the entries is busy, not down.
      return left.length < chunk.length ? UNFINISHED : reason;
    }
  }
}
