import { ArnFormat, Names, Stack } from "aws-cdk-lib";
import { type Alarm, ComparisonOperator } from "aws-cdk-lib/aws-cloudwatch";
import { SnsAction } from "aws-cdk-lib/aws-cloudwatch-actions";
import { Rule } from "aws-cdk-lib/aws-events";
import { SfnStateMachine } from "aws-cdk-lib/aws-events-targets";
import { Construct } from "constructs";
import { createAlarm, type Watched } from "./monitoring.ts";
import type { Options } from "./options.ts";
import { dailySpending } from "./spending.ts";
import { createSwitch } from "./switch.ts";

/** Closes the API while the day's spending is over `dailyBudget`, and returns the alarm that says so. */
export function enforceBudget(parent: Construct, watched: Watched, options: Options): Alarm | undefined {
  const { dailyBudget, alarmTopic } = options;
  if (dailyBudget === undefined) return undefined;
  const scope = new Construct(parent, "Budget");

  // An API that is already over its budget trips the alarm at once, so the alarm is made last. What must
  // stand before it knows it by name.
  const name = Names.uniqueResourceName(scope, { maxLength: 128 });
  const arn = Stack.of(scope).formatArn({
    service: "cloudwatch",
    resource: "alarm",
    resourceName: name,
    arnFormat: ArnFormat.COLON_RESOURCE_NAME,
  });
  const machine = createSwitch(scope, { name, arn }, watched, options);
  const rule = new Rule(scope, "Changed", {
    eventPattern: {
      source: ["aws.cloudwatch"],
      detailType: ["CloudWatch Alarm State Change"],
      resources: [arn],
    },
    targets: [new SfnStateMachine(machine)],
  });

  const alarm = createAlarm(scope, "Spent", options, {
    alarmName: name,
    alarmDescription:
      "In ALARM, the last 24 hours cost more than dailyBudget and the API is closed. In OK, it is open.",
    metric: dailySpending(watched, options),
    comparisonOperator: ComparisonOperator.GREATER_THAN_THRESHOLD,
    threshold: dailyBudget,
    evaluationPeriods: 1,
  });
  alarm.node.addDependency(rule, machine);
  if (alarmTopic) alarm.addOkAction(new SnsAction(alarmTopic));

  createAlarm(scope, "SwitchFailed", options, {
    alarmDescription:
      "The API could not be closed or reopened. The state machine keeps trying, and its failed executions say why.",
    metric: machine.metricFailed(),
    threshold: 1,
    evaluationPeriods: 1,
  });
  return alarm;
}
