import type { HttpApi } from "aws-cdk-lib/aws-apigatewayv2";
import {
  Alarm,
  type AlarmProps,
  Dashboard,
  GraphWidget,
  type IMetric,
  MathExpression,
  Metric,
  PeriodOverride,
  SingleValueWidget,
  TreatMissingData,
} from "aws-cdk-lib/aws-cloudwatch";
import { SnsAction } from "aws-cdk-lib/aws-cloudwatch-actions";
import type { Table } from "aws-cdk-lib/aws-dynamodb";
import type { Construct } from "constructs";
import { METRIC_DIMENSION, METRIC_NAMESPACE, type MetricName } from "../../functions/shared/report.ts";
import type { Functions } from "./functions.ts";
import type { Options } from "./options.ts";

export interface Watched {
  readonly api: HttpApi;
  readonly throttled: Metric;
  readonly functions: Functions;
  readonly table: Table;
}

/** A metric of the handlers' log line, for each function. */
export function reported(functions: Functions, metricName: MetricName): Metric[] {
  return Object.entries(functions).map(
    ([name, { functionName }]) =>
      new Metric({
        namespace: METRIC_NAMESPACE,
        metricName,
        dimensionsMap: { [METRIC_DIMENSION]: functionName },
        statistic: "Sum",
        label: `${name} ${metricName}`,
      }),
  );
}

export function createAlarms(scope: Construct, watched: Watched, options: Options): void {
  const [game, sheet] = reported(watched.functions, "CacheErrors");
  const rules = {
    ServerErrors: {
      alarmDescription: "A request got a 5xx. Look for its status in the access log and the function's log.",
      metric: watched.api.metricServerError(),
      threshold: 1,
      evaluationPeriods: 1,
    },
    Throttling: {
      alarmDescription: "Many requests got a 429. The access log has their routes and addresses.",
      metric: watched.throttled,
      threshold: 100,
      evaluationPeriods: 1,
    },
    // One large batch can pass the table's cap and lose some writes, which is no reason to wake anyone.
    CacheErrors: {
      alarmDescription: "DynamoDB keeps failing or throttling. Answers are still right, but cost more.",
      metric: new MathExpression({ expression: "SUM([game, sheet])", usingMetrics: { game, sheet } }),
      threshold: 1,
      evaluationPeriods: 3,
    },
  };
  for (const [id, rule] of Object.entries(rules)) createAlarm(scope, id, options, rule);
}

export function createAlarm(scope: Construct, id: string, { alarmTopic }: Options, rule: AlarmProps): Alarm {
  const alarm = new Alarm(scope, id, { ...rule, treatMissingData: TreatMissingData.NOT_BREACHING });
  if (alarmTopic) alarm.addAlarmAction(new SnsAction(alarmTopic));
  return alarm;
}

export function createDashboard(
  scope: Construct,
  { api, throttled, functions, table }: Watched,
  budget?: Alarm,
): void {
  const graph = (title: string, ...left: IMetric[]): GraphWidget =>
    new GraphWidget({ title, left, width: 8 });
  const latency = (statistic: string): Metric => api.metricLatency({ statistic, label: statistic });
  const dashboard = new Dashboard(scope, "Dashboard", {
    // Or it would choose each graph's period itself, and show five minutes' spending as a day's.
    periodOverride: PeriodOverride.INHERIT,
    widgets: [
      [
        graph("Requests", api.metricCount(), api.metricClientError(), api.metricServerError(), throttled),
        graph("Latency", latency("p50"), latency("p99")),
        graph(
          "Bytes in and out",
          api.metricDataProcessed(),
          ...reported(functions, "RequestBytes"),
          ...reported(functions, "ResponseBytes"),
        ),
      ],
      [
        graph(
          "Cache",
          ...reported(functions, "CacheHits"),
          ...reported(functions, "CacheMisses"),
          ...reported(functions, "CacheErrors"),
        ),
        graph("Time spent solving", ...reported(functions, "SolveTime")),
        graph(
          "Table units",
          table.metricConsumedReadCapacityUnits(),
          table.metricConsumedWriteCapacityUnits(),
        ),
      ],
    ],
  });
  if (budget === undefined) return;
  // Each has a range of its own, since the dashboard's three hours hold no whole day.
  dashboard.addWidgets(
    new SingleValueWidget({
      title: "Spending in the last 24 hours",
      metrics: [budget.metric],
      start: "-PT24H",
      setPeriodToTimeRange: true,
      width: 8,
      height: 6,
    }),
    new GraphWidget({
      title: "Spending a day",
      left: [budget.metric],
      leftAnnotations: [budget.toAnnotation()],
      start: "-P14D",
      width: 16,
    }),
  );
}
