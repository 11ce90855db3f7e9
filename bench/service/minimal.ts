import { DynamoDBClient, GetItemCommand, PutItemCommand } from "@aws-sdk/client-dynamodb";
import type { APIGatewayProxyEventV2 } from "aws-lambda";

const client = new DynamoDBClient();
const TableName = process.env.TABLE_NAME;

/** The least that any function with a cache in DynamoDB does on a miss. */
export async function handler({ body = "" }: APIGatewayProxyEventV2): Promise<void> {
  await client.send(new GetItemCommand({ TableName, Key: { id: { S: body } } }));
  await client.send(new PutItemCommand({ TableName, Item: { id: { S: body } } }));
}
