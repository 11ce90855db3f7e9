import {
  BatchGetItemCommand,
  BatchWriteItemCommand,
  DynamoDBClient,
  type WriteRequest,
} from "@aws-sdk/client-dynamodb";
import type { Settings } from "../settings.ts";
import { sendInChunks, UNFINISHED } from "./chunks.ts";
import { Connections } from "./connections.ts";
import { decodeItem, encodeItem, idOf, itemKey } from "./item.ts";

const KEYS_PER_READ = 100;
const ITEMS_PER_WRITE = 25;
const SUSPENSION_MS = 5000;

/** The table is busy, not down. Resting it for these would let one large batch turn the cache off for everyone. */
const BUSY = [
  UNFINISHED,
  "ProvisionedThroughputExceededException",
  "ThrottlingException",
  "RequestLimitExceeded",
];

/** Solutions as JSON, by id. */
export type Solutions = Map<string, string>;

/** DynamoDB, made harmless: no call throws or waits long, and after a failure none is made for a while. */
export class Table {
  private readonly connections = new Connections();
  // Retries are ours, since the SDK's pause after a throttle is longer than most solves.
  private readonly client = new DynamoDBClient({ maxAttempts: 1, requestHandler: this.connections.agents });
  private readonly settings: Settings;
  private suspendedUntil = 0;

  constructor(settings: Settings) {
    this.settings = settings;
  }

  /** Returns the sound solutions that could be read, and adds the reason for each failure to `errors`. */
  async read(ids: readonly string[], errors: string[]): Promise<Solutions> {
    const found: Solutions = new Map();
    if (Date.now() < this.suspendedUntil) return found;
    const { tableName } = this.settings;
    const failures = await sendInChunks(ids.map(itemKey), KEYS_PER_READ, async (Keys, abortSignal) => {
      const command = new BatchGetItemCommand({ RequestItems: { [tableName]: { Keys } } });
      const { Responses, UnprocessedKeys } = await this.connections.use(() =>
        this.client.send(command, { abortSignal }),
      );
      for (const item of required(Responses)[tableName] ?? []) {
        const json = decodeItem(item);
        if (json !== undefined) found.set(idOf(item), json);
      }
      return UnprocessedKeys?.[tableName]?.Keys ?? [];
    });
    this.note(failures, errors);
    return found;
  }

  /** Returns whether every solution was written, and adds the reason for each failure to `errors`. */
  async write(solutions: Solutions, errors: string[]): Promise<boolean> {
    if (Date.now() < this.suspendedUntil) return false;
    const { tableName, cacheTtlSeconds } = this.settings;
    const puts = [...solutions].flatMap(([id, json]): WriteRequest[] => {
      const Item = encodeItem(id, json, cacheTtlSeconds);
      return Item ? [{ PutRequest: { Item } }] : [];
    });
    const failures = await sendInChunks(puts, ITEMS_PER_WRITE, async (chunk, abortSignal) => {
      const command = new BatchWriteItemCommand({ RequestItems: { [tableName]: chunk } });
      const { UnprocessedItems } = await this.connections.use(() =>
        this.client.send(command, { abortSignal }),
      );
      return required(UnprocessedItems)[tableName] ?? [];
    });
    this.note(failures, errors);
    return failures.length === 0 && puts.length === solutions.size;
  }

  private note(failures: readonly string[], errors: string[]): void {
    errors.push(...failures);
    if (failures.some((reason) => !BUSY.includes(reason))) {
      this.suspendedUntil = Date.now() + SUSPENSION_MS;
    }
  }
}

/** The SDK takes any JSON with status 200 for a success, so we ask for a member that DynamoDB always sends. */
function required<Member>(member: Member | undefined): Member {
  if (member === undefined) throw new TypeError("Not a reply from DynamoDB");
  return member;
}
