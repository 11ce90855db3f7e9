import { readFileSync } from "node:fs";
import { DomainName } from "aws-cdk-lib/aws-apigatewayv2";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { all, switchCalls, switchDefinition, synthesize } from "./synthesize.ts";

function budgeted(props = (_) => ({})) {
  const made = synthesize((scope) => ({ dailyBudget: 10, ...props(scope) }));
  const [{ Properties: alarm, DependsOn }] = Object.values(
    made.template.findResources("AWS::CloudWatch::Alarm", { Properties: { Threshold: 10 } }),
  );
  return { ...made, alarm, DependsOn };
}

const plain = budgeted();
const onDomain = budgeted((scope) => {
  const attributes = {
    name: "api.example.com",
    regionalDomainName: "regional",
    regionalHostedZoneId: "zone",
  };
  return { domain: { domainName: DomainName.fromDomainNameAttributes(scope, "Domain", attributes) } };
});
const { stack, construct, template, alarm, DependsOn } = plain;

const PAGE = readFileSync("docs/deploy.md", "utf8");

/** The rows of the page's table that starts with these headings. */
function table(headings) {
  const [, , ...rows] = PAGE.slice(PAGE.indexOf(headings)).split("\n\n")[0].split("\n");
  return rows.map((row) =>
    row
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}

const number = (cell) => Number(cell.replaceAll(",", ""));
const PRICE = Object.fromEntries(table("| Item | Price |").map(([item, price]) => [item, number(price)]));

/** What AWS would charge by the page's price table. */
function bill({ requests = 0, ms = 0, bytesIn = 0, bytesOut = 0, reads = 0, writes = 0 }) {
  const perMillion =
    requests * (PRICE["HTTP API"] + PRICE["Lambda requests"] + PRICE.Logs) +
    ((bytesIn + bytesOut) / 524_288) * PRICE["HTTP API"] +
    reads * PRICE["Table reads"] +
    writes * PRICE["Table writes"];
  return (
    perMillion / 1e6 +
    (ms / 1000) * (1769 / 1024) * PRICE["Lambda time"] +
    (bytesOut / 1e9) * PRICE["Data out"]
  );
}

/** What the alarm's expression comes to when one function has done all this, and the other has no data. */
function estimate({ stack, construct, alarm }, name, used) {
  const { requests = 0, ms = 0, bytesIn = 0, bytesOut = 0, bytesRefused = 0, reads = 0, writes = 0 } = used;
  const lambda = stack.resolve(construct[`${name}Function`].functionName).Ref;
  const [api, cache] = stack.resolve([construct.api.apiId, construct.table.tableName]).map(({ Ref }) => Ref);
  const sums = {
    [`AWS/Lambda Invocations ${lambda}`]: requests,
    [`AWS/Lambda Duration ${lambda}`]: ms,
    [`gridjudge RequestBytes ${lambda}`]: bytesIn,
    [`gridjudge ResponseBytes ${lambda}`]: bytesOut,
    [`AWS/ApiGateway DataProcessed ${api}`]: bytesIn + bytesOut + bytesRefused,
    [`AWS/DynamoDB ConsumedReadCapacityUnits ${cache}`]: reads,
    [`AWS/DynamoDB ConsumedWriteCapacityUnits ${cache}`]: writes,
  };
  const [{ Expression }, ...inputs] = alarm.Metrics;
  const values = inputs.map(
    ({ MetricStat: { Metric } }) =>
      sums[`${Metric.Namespace} ${Metric.MetricName} ${Metric.Dimensions[0].Value.Ref}`],
  );
  // Metric math is JavaScript as far as this expression goes.
  const evaluate = new Function("FILL", ...inputs.map(({ Id }) => Id), `return ${Expression}`);
  return evaluate((value, filler) => value ?? filler, ...values);
}

function expectNear(actual, expected, tolerance) {
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(expected * tolerance);
}

describe.each([
  ["without", plain],
  ["with", onDomain],
])("the estimate, %s a domain", (_, made) => {
  test.each(["game", "sheet"])("prices any use of the %s function as the price table does", (name) => {
    const fields = ["requests", "ms", "bytesIn", "bytesOut", "reads", "writes"];
    const usage = fc.dictionary(fc.constantFrom(...fields), fc.nat());
    fc.assert(fc.property(usage, (used) => expectNear(estimate(made, name, used), bill(used), 1e-4)));
  });

  test("comes to $37.60 for a million analyses at normal effort", () => {
    const used = { requests: 1e6, ms: 1520e6, bytesOut: 2e9, reads: 5e5, writes: 1e6 };
    expect(estimate(made, "game", used)).toBeCloseTo(37.6, 1);
  });

  test("sums a sliding day, within an alarm's ten metrics, and counts no refusal", () => {
    const stats = made.alarm.Metrics.flatMap(({ MetricStat }) => MetricStat ?? []);
    expect(stats.length).toBeLessThanOrEqual(10);
    for (const stat of stats) expect(stat).toMatchObject({ Period: 86_400, Stat: "Sum" });
    expect(stats.filter(({ Metric }) => /Count|xx|Throttle/.test(Metric.MetricName))).toEqual([]);
    expect(made.alarm).toMatchObject({ EvaluationPeriods: 1, ComparisonOperator: "GreaterThanThreshold" });
  });
});

test("uploads that reach no function count only where closing the API stops them", () => {
  const refused = { bytesRefused: 524_288e6 };
  expect([plain, onDomain].map((made) => estimate(made, "game", refused))).toEqual([1, 0]);
});

test("the dashboard shows the estimate as a sum over 24 hours, whatever its own range", () => {
  const [, parts] = all(template, "CloudWatch::Dashboard")[0].DashboardBody["Fn::Join"];
  const { periodOverride, widgets } = JSON.parse(
    parts.map((part) => (typeof part === "string" ? part : "")).join(""),
  );
  const [latest, daily] = widgets
    .map(({ properties }) => properties)
    .filter(({ title }) => /^Spending/.test(title));
  expect(periodOverride).toBe("inherit");
  expect(latest).toMatchObject({ view: "singleValue", start: "-PT24H", setPeriodToTimeRange: true });
  expect(daily).toMatchObject({ start: "-P14D", annotations: { horizontal: [{ value: 10 }] } });
  for (const { metrics } of [latest, daily]) {
    const [sum, ...terms] = metrics.map((metric) => metric.at(-1));
    expect(sum).toMatchObject({ expression: alarm.Metrics[0].Expression, period: 86_400 });
    for (const term of terms) expect(term).toMatchObject({ stat: "Sum", period: 86_400 });
  }
});

describe("the page's tables follow from its prices", () => {
  test.each(table("| Request | Time, ms |"))("%s", (_, ...cells) => {
    const [ms, body, response, reads, writes] = cells.map((cell) => number(cell) * 1e6);
    const [cost, atEdge] = cells.slice(5).map(number);
    const used = { requests: 1e6, ms, bytesIn: body * 1000, bytesOut: response * 1000, reads, writes };
    expectNear(cost, bill(used), 0.02);
    if (atEdge)
      expectNear(atEdge, PRICE["CloudFront requests"] + (response / 1e6) * PRICE["CloudFront data"], 0.03);
  });

  test("the worst day counts every route at the rate that the template gives it", () => {
    const rows = table("| Routes | Requests a second |");
    let [allRates, allDollars] = [0, number(rows.at(-2).at(-1))];
    for (const [, product, seconds, megabytes] of rows.slice(0, -2)) {
      const [routes, rate] = product.split(" × ").map(number);
      const requests = routes * rate * 86_400;
      const bytesOut = requests * megabytes * 1e6;
      allRates += routes * rate;
      allDollars += bill({
        requests,
        ms: requests * seconds * 1000,
        bytesOut,
        bytesIn: requests * 1e7 - bytesOut,
      });
    }
    expectNear(number(rows.at(-1).at(-1)), allDollars, 0.01);

    const [{ DefaultRouteSettings, RouteSettings }] = all(template, "ApiGatewayV2::Stage");
    const limits = all(template, "ApiGatewayV2::Route").map(
      ({ RouteKey }) => RouteSettings[RouteKey] ?? DefaultRouteSettings,
    );
    expect(allRates).toBeCloseTo(limits.reduce((sum, limit) => sum + limit.ThrottlingRateLimit, 0));
  });
});

describe("the switch", () => {
  const [[ruleId, { Properties: rule }]] = Object.entries(template.findResources("AWS::Events::Rule"));
  const [machineId] = Object.keys(template.findResources("AWS::StepFunctions::StateMachine"));
  const policies = Object.entries(template.findResources("AWS::IAM::Policy")).filter(([, { Properties }]) =>
    /SwitchRole/.test(Properties.Roles[0].Ref),
  );

  test("starts on each change of the alarm, and reads that same alarm", () => {
    expect(rule.EventPattern).toEqual({
      source: ["aws.cloudwatch"],
      "detail-type": ["CloudWatch Alarm State Change"],
      resources: [
        stack.resolve(
          `arn:${stack.partition}:cloudwatch:${stack.region}:${stack.account}:alarm:${alarm.AlarmName}`,
        ),
      ],
    });
    expect(rule.Targets.map(({ Arn }) => Arn)).toEqual([{ Ref: machineId }]);
    expect(switchDefinition(template).States["Read the alarm"].Parameters.AlarmNames).toEqual([
      alarm.AlarmName,
    ]);
  });

  test("stands before the alarm does, or an API that is already over its budget would stay open", () => {
    expect(DependsOn).toEqual(expect.arrayContaining([ruleId, machineId, ...policies.map(([id]) => id)]));
  });

  test("closes both functions and the endpoint, and leaves no limit behind", () => {
    expect(switchCalls(template)).toEqual({
      Close: [...Array(2).fill(["lambda:putFunctionConcurrency", 0]), ["apigatewayv2:updateApi", true]],
      Open: [...Array(2).fill(["lambda:deleteFunctionConcurrency"]), ["apigatewayv2:updateApi", false]],
    });
  });

  test("may make those calls on those resources, and nothing else", () => {
    const statements = policies.flatMap(([, { Properties }]) => Properties.PolicyDocument.Statement);
    const grants = [
      ["states:StartExecution", { Ref: machineId }],
      ["cloudwatch:describeAlarms", rule.EventPattern.resources[0]],
      ["apigateway:PATCH", `arn:${stack.partition}:apigateway:${stack.region}::/apis/${construct.api.apiId}`],
      ...[construct.gameFunction, construct.sheetFunction].flatMap(({ functionArn }) => [
        ["lambda:putFunctionConcurrency", functionArn],
        ["lambda:deleteFunctionConcurrency", functionArn],
      ]),
    ];
    expect(new Set(statements.map(({ Action, Resource }) => [Action, Resource]))).toEqual(
      new Set(stack.resolve(grants)),
    );
  });
});
