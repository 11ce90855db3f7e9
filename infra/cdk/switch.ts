import { Duration, Stack, Validations } from "aws-cdk-lib";
import { Policy, PolicyStatement } from "aws-cdk-lib/aws-iam";
import {
  Choice,
  Condition,
  CustomState,
  DefinitionBody,
  Fail,
  JsonPath,
  Parallel,
  StateMachine,
  Wait,
  WaitTime,
} from "aws-cdk-lib/aws-stepfunctions";
import { CallAwsService, type CallAwsServiceProps } from "aws-cdk-lib/aws-stepfunctions-tasks";
import type { Construct } from "constructs";
import type { Watched } from "./monitoring.ts";
import type { Options } from "./options.ts";

/** How soon a closed API is closed again, should a deploy have reopened it. */
const RECHECK = Duration.minutes(5);
/** Two minutes in all, since Lambda refuses a change while a deploy is updating the function. */
const RETRY = { interval: Duration.seconds(2), backoffRate: 2, maxAttempts: 6 };
/** About a day in all, since nothing else would look at the API again before the alarm changes. */
const RESTART_RETRY = { ...RETRY, maxDelay: RECHECK, maxAttempts: 300 };

/**
 * The state machine that closes the API while an alarm is in ALARM, and opens it otherwise. It reads the alarm
 * and ignores what started it, so events that come late, twice or out of order all end in the same state.
 *
 * An execution looks once, and starts the next unless it has opened the API. One that looped would fail at
 * 25,000 events, which a few days of looking reach.
 */
export function createSwitch(
  scope: Construct,
  alarm: { readonly name: string; readonly arn: string },
  { api, functions }: Watched,
  { domain, reservedConcurrency }: Options,
): StateMachine {
  const call = (id: string, props: CallAwsServiceProps): CallAwsService => {
    const task = new CallAwsService(scope, id, props);
    task.addRetry(RETRY);
    return task;
  };

  const limitFunctions = (verb: string, copies: number | undefined): CallAwsService[] =>
    Object.entries(functions).map(([name, { functionName, functionArn }]) =>
      call(`${verb} the ${name} function`, {
        service: "lambda",
        action: copies === undefined ? "deleteFunctionConcurrency" : "putFunctionConcurrency",
        parameters: { FunctionName: functionName, ReservedConcurrentExecutions: copies },
        iamResources: [functionArn],
      }),
    );

  const switchEndpoint = (verb: string, isOff: boolean): CallAwsService =>
    call(`${verb} the endpoint`, {
      service: "apigatewayv2",
      action: "updateApi",
      parameters: { ApiId: api.apiId, DisableExecuteApiEndpoint: isOff },
      iamAction: "apigateway:PATCH",
      iamResources: [
        Stack.of(scope).formatArn({ service: "apigateway", account: "", resource: `/apis/${api.apiId}` }),
      ],
    });

  // Side by side, so that a switch that fails does not hold up the others.
  const turn = (verb: "Close" | "Open"): Parallel => {
    const isClosing = verb === "Close";
    const all = new Parallel(scope, verb, { resultPath: JsonPath.DISCARD });
    all.branch(...limitFunctions(verb, isClosing ? 0 : reservedConcurrency));
    // With no function to call, the gateway still bills each request, so its endpoint goes too. That would
    // not close a custom domain, whose owner may also have switched the endpoint off for good.
    return domain ? all : all.branch(switchEndpoint(verb, isClosing));
  };

  const read = call("Read the alarm", {
    service: "cloudwatch",
    action: "describeAlarms",
    parameters: { AlarmNames: [alarm.name] },
    iamResources: [alarm.arn],
    outputPath: "$.MetricAlarms[0]",
  });
  const wait = new Wait(scope, "Wait", { time: WaitTime.duration(RECHECK) });
  const [close, open] = [turn("Close"), turn("Open")];
  const choice = new Choice(scope, "Over the budget?")
    .when(
      Condition.stringEquals("$.StateValue", "ALARM"),
      close.next(wait).next(restart(scope, "Look again")),
    )
    .otherwise(open);

  // It still fails, which is what the alarm on this machine counts.
  const fail = new Fail(scope, "Fail", { errorPath: "$.Error", causePath: "$.Cause" });
  const tryAgain = restart(scope, "Try again").next(fail);
  for (const step of [read, close, open]) step.addCatch(tryAgain);

  const machine = new StateMachine(scope, "Switch", {
    definitionBody: DefinitionBody.fromChainable(read.next(choice)),
  });
  // The machine waits for its role's own policy, so that one cannot name the machine.
  new Policy(machine, "Restart", {
    roles: [machine.role],
    statements: [
      new PolicyStatement({ actions: ["states:StartExecution"], resources: [machine.stateMachineArn] }),
    ],
  });
  for (const id of ["AwsSolutions-SF1", "AwsSolutions-SF2"]) {
    Validations.of(machine).acknowledge({
      id,
      reason: "It runs seldom, and Step Functions keeps each execution's whole history for 90 days.",
    });
  }
  return machine;
}

/** Starts another execution of the machine that it is in. CDK's tasks would put their grant in the role's policy. */
function restart(scope: Construct, id: string): CustomState {
  const stateJson = {
    Type: "Task",
    Resource: `arn:${Stack.of(scope).partition}:states:::aws-sdk:sfn:startExecution`,
    Parameters: { "StateMachineArn.$": "$$.StateMachine.Id" },
    ResultPath: "$.Next",
  };
  return new CustomState(scope, id, { stateJson }).addRetry(RESTART_RETRY);
}
