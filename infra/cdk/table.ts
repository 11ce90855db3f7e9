import { Validations } from "aws-cdk-lib";
import { AttributeType, BillingMode, Table } from "aws-cdk-lib/aws-dynamodb";
import type { Construct } from "constructs";
import { TABLE_ATTRIBUTES } from "../../functions/shared/settings.ts";
import type { Options } from "./options.ts";

export function createTable(scope: Construct, { removalPolicy }: Options): Table {
  const table = new Table(scope, "Cache", {
    partitionKey: { name: TABLE_ATTRIBUTES.key, type: AttributeType.STRING },
    timeToLiveAttribute: TABLE_ATTRIBUTES.expiry,
    billingMode: BillingMode.PAY_PER_REQUEST,
    // Units a second. Past them the functions only solve afresh, so the cap costs callers no answer.
    maxReadRequestUnits: 500,
    maxWriteRequestUnits: 100,
    removalPolicy,
  });
  Validations.of(table).acknowledge({
    id: "AwsSolutions-DDB3",
    reason: "The table is a cache: whatever is lost is solved again, so it needs no backup.",
  });
  return table;
}
