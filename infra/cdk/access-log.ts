import { CfnDeletionPolicy } from "aws-cdk-lib";
import type { Metric } from "aws-cdk-lib/aws-cloudwatch";
import { type CfnLogGroup, FilterPattern } from "aws-cdk-lib/aws-logs";
import type { Construct } from "constructs";
import { METRIC_NAMESPACE } from "../../functions/shared/report.ts";
import type { Gateway } from "./gateway.ts";
import { createLogGroup } from "./logs.ts";
import type { Options } from "./options.ts";

/** API Gateway escapes nothing, so no field is text that a caller chose: the route, but not the path. */
const FORMAT = {
  requestId: "$context.requestId",
  functionRequestId: "$context.integration.requestId",
  apiId: "$context.apiId",
  ip: "$context.identity.sourceIp",
  route: "$context.routeKey",
  status: "$context.status",
  bytes: "$context.responseLength",
  durationMs: "$context.responseLatency",
  error: "$context.error.responseType",
};

/** Who the authorizer says the caller is, by its kind. */
const CALLER: Readonly<Partial<Record<string, string>>> = {
  JWT: "$context.authorizer.claims.sub",
  CUSTOM: "$context.authorizer.principalId",
  AWS_IAM: "$context.identity.userArn",
};

/** Logs every request, and returns the count of 429s among them: an HTTP API has no such metric of its own. */
export function logAccess(
  scope: Construct,
  { api, stage, authorizationType }: Gateway,
  options: Options,
): Metric {
  // Under any other prefix, each group lengthens a policy that the whole account shares, until deploys fail.
  // The API's id keeps the name clear of a group that an earlier stack left behind.
  const logGroup = createLogGroup(scope, "AccessLogs", options, `/aws/vendedlogs/gridjudge/${api.apiId}`);
  // A new name replaces the group. The old one then stays, and its lines expire as they would have.
  (logGroup.node.defaultChild as CfnLogGroup).cfnOptions.updateReplacePolicy = CfnDeletionPolicy.RETAIN;
  const format = JSON.stringify({ caller: CALLER[authorizationType], ...FORMAT });
  stage.accessLogSettings = { destinationArn: logGroup.logGroupArn, format };
  return logGroup
    .addMetricFilter("Throttled", {
      filterPattern: FilterPattern.stringValue("$.status", "=", "429"),
      metricNamespace: METRIC_NAMESPACE,
      metricName: "Throttled",
      dimensions: { ApiId: "$.apiId" },
    })
    .metric({ statistic: "Sum", dimensionsMap: { ApiId: api.apiId } });
}
