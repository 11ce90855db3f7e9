import { CreateTableCommand, DynamoDBClient, waitUntilTableExists } from "@aws-sdk/client-dynamodb";
import { TABLE_ATTRIBUTES } from "../../functions/shared/settings.ts";

export const TABLE_NAME = "gridjudge-cache";

/** Creates the cache table unless it is there, and waits until it can be used. */
export async function ensureTable(endpoint: string): Promise<void> {
  const client = new DynamoDBClient({
    endpoint,
    requestHandler: { requestTimeout: 3000, throwOnRequestTimeout: true },
    maxAttempts: 1,
  });
  const create = new CreateTableCommand({
    TableName: TABLE_NAME,
    AttributeDefinitions: [{ AttributeName: TABLE_ATTRIBUTES.key, AttributeType: "S" }],
    KeySchema: [{ AttributeName: TABLE_ATTRIBUTES.key, KeyType: "HASH" }],
    BillingMode: "PAY_PER_REQUEST",
  });
  try {
    await client.send(create).catch((error: Error) => {
      if (error.name !== "ResourceInUseException") throw error;
    });
    const patience = { minDelay: 0.05, maxDelay: 0.5, maxWaitTime: 5 };
    await waitUntilTableExists({ client, ...patience }, { TableName: TABLE_NAME });
  } finally {
    client.destroy();
  }
}
