import { Template } from "aws-cdk-lib/assertions";
import { Bucket } from "aws-cdk-lib/aws-s3";
import { AwsSolutionsChecks } from "cdk-nag";
import { describe, expect, test } from "vitest";
import { methodsOf, ROUTES } from "../../functions/routes.ts";
import { emptyReport, logLine } from "../../functions/shared/report.ts";
import { all, built, newStack, synthesize } from "./synthesize.ts";

const { stack, construct, template } = synthesize();
const [stage] = all(template, "ApiGatewayV2::Stage");
const routes = template.findResources("AWS::ApiGatewayV2::Route");
const routeKeys = Object.values(routes).map(({ Properties }) => Properties.RouteKey);

test("the entry exports the construct alone", () => {
  expect(Object.keys(built)).toEqual(["GridJudgeApi"]);
});

test("has no budget and no CDN unless asked", () => {
  const types = Object.values(template.toJSON().Resources).map(({ Type }) => Type);
  expect(types.filter((type) => /StepFunctions|Events|CloudFront|SecretsManager/.test(type))).toEqual([]);
  expect(construct.distribution).toBeUndefined();
});

describe("the functions", () => {
  test("are two, on the layer, with one vCPU and nothing reserved", () => {
    const functions = all(template, "Lambda::Function");
    const layers = Object.keys(template.findResources("AWS::Lambda::LayerVersion"));
    expect([functions.length, layers.length]).toEqual([2, 1]);
    for (const lambda of functions) {
      expect(lambda).toMatchObject({
        Runtime: "nodejs24.x",
        Architectures: ["arm64"],
        MemorySize: 1769,
        Timeout: 29,
        Layers: [{ Ref: layers[0] }],
        Environment: {
          Variables: { TABLE_NAME: stack.resolve(construct.table.tableName), MAX_EFFORT: "normal" },
        },
      });
      expect(lambda.ReservedConcurrentExecutions).toBeUndefined();
      expect(Object.keys(lambda.Environment.Variables)).toEqual([
        "TABLE_NAME",
        "MAX_EFFORT",
        "CACHE_TTL_SECONDS",
      ]);
    }
  });

  test("may make the two calls on the one table, write their own log, and nothing else", () => {
    const roles = all(template, "IAM::Role");
    expect(roles.map(Object.keys)).toEqual([["AssumeRolePolicyDocument"], ["AssumeRolePolicyDocument"]]);
    expect(all(template, "IAM::Policy").map(({ PolicyDocument }) => PolicyDocument.Statement)).toEqual(
      [construct.gameFunction, construct.sheetFunction].map(({ logGroup }) => [
        {
          Effect: "Allow",
          Action: ["logs:CreateLogStream", "logs:PutLogEvents"],
          Resource: stack.resolve(logGroup.logGroupArn),
        },
        {
          Effect: "Allow",
          Action: ["dynamodb:BatchGetItem", "dynamodb:BatchWriteItem"],
          Resource: stack.resolve(construct.table.tableArn),
        },
      ]),
    );
  });

  test("may each be invoked by this API", () => {
    const permissions = all(template, "Lambda::Permission");
    expect(permissions.map(({ FunctionName }) => FunctionName)).toEqual(
      stack.resolve([construct.gameFunction.functionArn, construct.sheetFunction.functionArn]),
    );
    for (const { SourceArn } of permissions) {
      expect(SourceArn["Fn::Join"][1].slice(-2)).toEqual([stack.resolve(construct.api.apiId), "/*/*/*"]);
    }
  });
});

test("the table is on demand, capped, expires its items and goes with the stack", () => {
  template.hasResource("AWS::DynamoDB::Table", {
    DeletionPolicy: "Delete",
    Properties: {
      BillingMode: "PAY_PER_REQUEST",
      OnDemandThroughput: { MaxReadRequestUnits: 500, MaxWriteRequestUnits: 100 },
      KeySchema: [{ AttributeName: "id", KeyType: "HASH" }],
      TimeToLiveSpecification: { AttributeName: "expiresAt", Enabled: true },
    },
  });
});

describe("the gateway", () => {
  test.each(ROUTES)("sends $path to its function in payload 2.0", (route) => {
    const { path, function: name } = route;
    for (const method of methodsOf(route)) {
      const { Target } = all(template, "ApiGatewayV2::Route").find((r) => r.RouteKey === `${method} ${path}`);
      expect(template.toJSON().Resources[Target["Fn::Join"][1][1].Ref].Properties).toMatchObject({
        IntegrationUri: stack.resolve(construct[`${name}Function`].functionArn),
        PayloadFormatVersion: "2.0",
      });
    }
  });

  test("routes strays to our 404 and 405, but never preflight", () => {
    for (const method of ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"]) {
      expect(routeKeys).toEqual(expect.arrayContaining([`${method} /`, `${method} /{proxy+}`]));
    }
    expect(routeKeys.filter((key) => /^(ANY|OPTIONS|\$default)/.test(key))).toEqual([]);
    expect(new Set(routeKeys).size).toBe(routeKeys.length);
  });

  test("lets every origin call, send a token and read Cache-Status", () => {
    expect(all(template, "ApiGatewayV2::Api")[0].CorsConfiguration).toMatchObject({
      AllowOrigins: ["*"],
      AllowMethods: expect.arrayContaining(["GET", "POST"]),
      AllowHeaders: ["content-type", "authorization", "if-none-match"],
      ExposeHeaders: expect.arrayContaining(["cache-status"]),
    });
  });

  test("deploys by itself, with the tighter throttle on all but the cheap routes", () => {
    expect(stage).toMatchObject({
      StageName: "$default",
      AutoDeploy: true,
      DefaultRouteSettings: { ThrottlingRateLimit: 10, ThrottlingBurstLimit: 50 },
    });
    expect(stage.RouteSettings["POST /v1/tic-tac-toe/analysis"]).toEqual({
      ThrottlingRateLimit: 1,
      ThrottlingBurstLimit: 30,
    });
    expect(stage.RouteSettings["POST /v1/tic-tac-toe/batch"].ThrottlingRateLimit).toBe(0.2);
    const cheapPaths = ["/", "/health", "/openapi.json", "/v1/tic-tac-toe", "/v1/tic-tac-toe/cases"];
    expect(routeKeys.filter((key) => !(key in stage.RouteSettings)).sort()).toEqual([
      ...["GET", "HEAD"].flatMap((method) => cheapPaths.map((path) => `${method} ${path}`)),
      "POST /v1/tic-tac-toe",
    ]);
  });

  test("makes the stage after every route that it names", () => {
    const [{ DependsOn }] = Object.values(template.findResources("AWS::ApiGatewayV2::Stage"));
    const awaited = DependsOn.map((id) => routes[id]?.Properties.RouteKey);
    expect(awaited).toEqual(expect.arrayContaining(Object.keys(stage.RouteSettings)));
  });
});

describe("monitoring", () => {
  const alarms = all(template, "CloudWatch::Alarm");

  test("every log expires and goes with the stack", () => {
    template.resourceCountIs("AWS::Logs::LogGroup", 3);
    template.allResources("AWS::Logs::LogGroup", {
      DeletionPolicy: "Delete",
      Properties: { RetentionInDays: 30 },
    });
  });

  test("names the access log as a vended log of this API, and keeps the group that this replaces", () => {
    template.hasResource("AWS::Logs::LogGroup", {
      UpdateReplacePolicy: "Retain",
      Properties: { LogGroupName: stack.resolve(`/aws/vendedlogs/gridjudge/${construct.api.apiId}`) },
    });
  });

  test("the alarms tell nobody without alarmTopic", () => {
    expect(alarms.map(({ AlarmActions }) => AlarmActions)).toEqual([undefined, undefined, undefined]);
  });

  test("alarms on the gateway's 5xx", () => {
    expect(alarms[0]).toMatchObject({ Namespace: "AWS/ApiGateway", MetricName: "5xx", Statistic: "Sum" });
  });

  test("alarms on the 429s that it counts in the access log", () => {
    const [{ FilterPattern, LogGroupName, MetricTransformations }] = all(template, "Logs::MetricFilter");
    const [{ MetricNamespace, MetricName, Dimensions }] = MetricTransformations;
    const { DestinationArn, Format } = stage.AccessLogSettings;
    expect(DestinationArn).toEqual({ "Fn::GetAtt": [LogGroupName.Ref, "Arn"] });
    expect(JSON.parse(Format)).toMatchObject({ status: "$context.status", apiId: "$context.apiId" });
    expect(FilterPattern).toBe('{ $.status = "429" }');
    expect(Dimensions).toEqual([{ Key: "ApiId", Value: "$.apiId" }]);
    expect(alarms[1]).toMatchObject({
      Namespace: MetricNamespace,
      MetricName,
      Dimensions: [{ Name: "ApiId", Value: stack.resolve(construct.api.apiId) }],
    });
  });

  test("alarms on the cache errors of both functions, and graphs every metric that they write", () => {
    const [written] = JSON.parse(logLine(emptyReport(), { totalMs: 0 }))._aws.CloudWatchMetrics;
    expect(alarms[2].Metrics.flatMap(({ MetricStat }) => MetricStat?.Metric ?? [])).toEqual(
      [construct.gameFunction, construct.sheetFunction].map(({ functionName }) => ({
        Namespace: written.Namespace,
        MetricName: "CacheErrors",
        Dimensions: [{ Name: written.Dimensions[0][0], Value: stack.resolve(functionName) }],
      })),
    );
    const dashboard = all(template, "CloudWatch::Dashboard")[0].DashboardBody["Fn::Join"][1].join("");
    for (const { Name } of written.Metrics) expect(dashboard).toContain(`"${written.Namespace}","${Name}"`);
  });
});

test("two in one stack share no name, alarm or graph", () => {
  const shared = newStack();
  for (const id of ["One", "Two"]) new built.GridJudgeApi(shared, id, { dailyBudget: 1, cdn: true });
  const resources = Object.entries(Template.fromStack(shared).toJSON().Resources);
  const [one, two] = ["One", "Two"].map((id) =>
    resources
      .filter(([logicalId]) => logicalId.startsWith(id))
      .flatMap(([, { Type, Properties }]) => {
        const fields = Object.entries(Properties.CachePolicyConfig ?? Properties);
        const names = fields.filter(([key]) => /(?<!Stage|Metric)Name$/.test(key));
        return Type.startsWith("AWS::CloudWatch::") ? [Properties] : names;
      })
      .map((value) => JSON.stringify(value)),
  );
  expect(one.length).toBeGreaterThan(4);
  expect(one.filter((value) => two.includes(value))).toEqual([]);
});

test("cdk-nag finds nothing in the construct, and still checks what stands beside it", () => {
  const checked = newStack();
  new built.GridJudgeApi(checked, "Judge", { dailyBudget: 1, cdn: true });
  new Bucket(checked, "Careless");
  const { violations } = new AwsSolutionsChecks().validateScope(checked);
  const paths = violations.flatMap(({ violatingResources }) =>
    violatingResources.map((r) => r.constructPath),
  );
  expect(new Set(paths)).toEqual(new Set(["Test/Careless/Resource"]));
});
