import { setTimeout as sleep } from "node:timers/promises";
import { BatchGetItemCommand, BatchWriteItemCommand, DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { type Item, itemKey } from "./item.ts";

const KEYS_PER_READ = 100;
const ITEMS_PER_WRITE = 25;
const CALLS_AT_ONCE = 10;

/** For one call with its retries. A failed read skips the write, so an outage costs a request this once. */
const CALL_TIMEOUT_MS = 600;
/** No call starts later than this into a batch, so that the last ends within the 2 s kept back for it. */
const LAST_START_MS = 1000;
const RETRY_PAUSE_MS = 10;
const SUSPENSION_MS = 5000;

const THROTTLES = ["ProvisionedThroughputExceededException", "ThrottlingException", "RequestLimitExceeded"];

/** Sends one call, and returns the entries that DynamoDB left unprocessed. */
type Call = (entries: Item[], abortSignal: AbortSignal) => Promise<Item[]>;

/** DynamoDB, made harmless: no call throws or waits long, and after a failure none is made for a while. */
export class Table {
  // Retries are ours, since the SDK's pause after a throttle is longer than most solves.
  private readonly client = new DynamoDBClient({ maxAttempts: 1 });
  private readonly name: string;
  private suspendedUntil = 0;

  constructor(name: string) {
    this.name = name;
  }

  /** Returns the items that could be read, and adds the reason for each failure to `errors`. */
  async read(ids: readonly string[], errors: string[]): Promise<Item[]> {
    const found: Item[] = [];
    const failures = await this.inChunks(ids.map(itemKey), KEYS_PER_READ, async (Keys, abortSignal) => {
      const command = new BatchGetItemCommand({ RequestItems: { [this.name]: { Keys } } });
      const { Responses, UnprocessedKeys } = await this.client.send(command, { abortSignal });
      if (Responses === undefined) throw new TypeError("Not a reply from DynamoDB");
      found.push(...(Responses[this.name] ?? []));
      return UnprocessedKeys?.[this.name]?.Keys ?? [];
    });
    this.note(failures ?? [], errors, []);
    return found;
  }

  /** Returns whether every item was written, and adds the reason for each failure to `errors`. */
  async write(items: Item[], errors: string[]): Promise<boolean> {
    const failures = await this.inChunks(items, ITEMS_PER_WRITE, async (chunk, abortSignal) => {
      const puts = chunk.map((Item) => ({ PutRequest: { Item } }));
      const command = new BatchWriteItemCommand({ RequestItems: { [this.name]: puts } });
      const { UnprocessedItems } = await this.client.send(command, { abortSignal });
      if (UnprocessedItems === undefined) throw new TypeError("Not a reply from DynamoDB");
      return (
        UnprocessedItems[this.name]?.flatMap(({ PutRequest }) =>
          PutRequest?.Item ? [PutRequest.Item] : [],
        ) ?? []
      );
    });
    // Writes that are only throttled leave reads on, or one large batch would turn the cache off for everyone.
    this.note(failures ?? [], errors, THROTTLES);
    return failures?.length === 0;
  }

  private note(failures: readonly string[], errors: string[], harmless: readonly string[]): void {
    errors.push(...failures);
    if (failures.some((reason) => reason !== UNFINISHED && !harmless.includes(reason))) {
      this.suspendedUntil = Date.now() + SUSPENSION_MS;
    }
  }

  /** Returns the reasons for which chunks failed, or nothing while the table is suspended. */
  private async inChunks(entries: Item[], size: number, call: Call): Promise<string[] | undefined> {
    if (Date.now() < this.suspendedUntil) return undefined;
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
}

/** DynamoDB answered, but did not get through all the entries in the time that we have. */
const UNFINISHED = "Unfinished";

/** Sends a chunk until it is done, and gives up at the second attempt that gains nothing. Returns why. */
async function sendChunk(chunk: Item[], call: Call): Promise<string | undefined> {
  const signal = AbortSignal.timeout(CALL_TIMEOUT_MS);
  let left = chunk;
  for (let fruitless = 0; ; await sleep(RETRY_PAUSE_MS)) {
    const before = left.length;
    let reason = UNFINISHED;
    try {
      left = await call(left, signal);
    } catch (error) {
      reason = signal.aborted ? "Timeout" : reasonOf(error as NodeJS.ErrnoException);
    }
    if (left.length === 0) return undefined;
    if (signal.aborted || (left.length >= before && ++fruitless === 2)) return reason;
  }
}

function reasonOf({ name, code }: NodeJS.ErrnoException): string {
  return code ?? name;
}
