import { Duration } from "aws-cdk-lib";
import { MathExpression, type Metric } from "aws-cdk-lib/aws-cloudwatch";
import { MEMORY_MB } from "./functions.ts";
import { reported, type Watched } from "./monitoring.ts";
import type { Options } from "./options.ts";

interface Price {
  readonly dollars: number;
  /** How much of the metric that buys. */
  readonly per: number;
}

const MILLION = 1_000_000;
const GIGABYTE = 1_000_000_000;

/** List prices in us-east-1, with no free tier. docs/deploy.md has the same table. */
const PRICES = {
  /** API Gateway's request, Lambda's, and the two lines of log. */
  request: { dollars: 1 + 0.2 + 0.55, per: MILLION },
  millisecond: { dollars: 0.0000133334 * (MEMORY_MB / 1024) * MILLION, per: 1000 * MILLION },
  byteOut: { dollars: 0.09, per: GIGABYTE },
  /** API Gateway counts each 512 KB as one more request. */
  byteMetered: { dollars: 1, per: 512 * 1024 * MILLION },
  readUnit: { dollars: 0.125, per: MILLION },
  writeUnit: { dollars: 0.625, per: MILLION },
} as const satisfies Record<string, Price>;

/**
 * The dollars spent in 24 hours. Requests are counted where they run, not where they arrive: if refusals
 * counted, callers could keep a closed API closed. An alarm takes ten metrics at most, and with `domain`
 * this has ten.
 */
export function dailySpending({ api, functions, table }: Watched, { domain }: Options): MathExpression {
  const responses = reported(functions, "ResponseBytes");
  // The gateway's own count also has the uploads that are too large for Lambda, but a custom domain goes on
  // taking uploads while the API is closed.
  const metered = domain
    ? [...reported(functions, "RequestBytes"), ...responses]
    : [api.metricDataProcessed()];
  const charges: (readonly [Metric, Price])[] = [
    ...Object.values(functions).flatMap((lambda): typeof charges => [
      [lambda.metricInvocations(), PRICES.request],
      [lambda.metricDuration({ statistic: "Sum" }), PRICES.millisecond],
    ]),
    ...responses.map((bytes) => [bytes, PRICES.byteOut] as const),
    ...metered.map((bytes) => [bytes, PRICES.byteMetered] as const),
    [table.metricConsumedReadCapacityUnits(), PRICES.readUnit],
    [table.metricConsumedWriteCapacityUnits(), PRICES.writeUnit],
  ];
  // A metric with two prices still takes one of the ten places.
  const metrics = [...new Set(charges.map(([metric]) => metric))];
  // Without FILL a quiet day has no value, and the alarm would go on judging the day before it.
  const terms = charges.map(
    ([metric, { dollars, per }]) => `FILL(m${metrics.indexOf(metric)}, 0) / ${per} * ${dollars.toFixed(3)}`,
  );
  return new MathExpression({
    label: "Estimated US dollars in 24 hours",
    expression: terms.join(" + "),
    usingMetrics: Object.fromEntries(metrics.map((metric, i) => [`m${i}`, metric])),
    period: Duration.days(1),
  });
}
