import { once } from "node:events";
import { mkdir } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { promisify } from "node:util";
import { CreateTableCommand, DynamoDBClient, waitUntilTableExists } from "@aws-sdk/client-dynamodb";
import dynalite from "dynalite";
import { TABLE_ATTRIBUTES } from "../../functions/shared/settings.ts";

export interface Database {
  readonly endpoint: string;
  close(): Promise<void>;
}

/** Starts an embedded DynamoDB on a free loopback port, kept in `folder`, or in memory without one. */
export async function startDatabase(folder?: string): Promise<Database> {
  if (folder !== undefined) await mkdir(folder, { recursive: true });
  const server = dynalite({ path: folder, createTableMs: 0 });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => {
      server.closeAllConnections();
      return promisify(server.close).call(server);
    },
  };
}

/** Creates the cache table unless it is there, and waits until it can be used. */
export async function ensureTable(endpoint: string, TableName: string): Promise<void> {
  const client = new DynamoDBClient({
    endpoint,
    requestHandler: { requestTimeout: 3000, throwOnRequestTimeout: true },
    maxAttempts: 1,
  });
  const create = new CreateTableCommand({
    TableName,
    AttributeDefinitions: [{ AttributeName: TABLE_ATTRIBUTES.key, AttributeType: "S" }],
    KeySchema: [{ AttributeName: TABLE_ATTRIBUTES.key, KeyType: "HASH" }],
    BillingMode: "PAY_PER_REQUEST",
  });
  try {
    await client.send(create).catch((error: Error) => {
      if (error.name !== "ResourceInUseException") throw error;
    });
    await waitUntilTableExists({ client, minDelay: 0.05, maxDelay: 1, maxWaitTime: 30 }, { TableName });
  } finally {
    client.destroy();
  }
}
