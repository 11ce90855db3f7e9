import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { DeployedFunction } from "./deployed.ts";
import { call, json, type Moto } from "./moto.ts";

const PATIENCE_MS = 60_000;

const OPEN = { copies: [null, null], isEndpointOff: false };
const CLOSED = { copies: [0, 0], isEndpointOff: true };

/** An execution's last status, and how many more it started. */
interface Ending {
  readonly status: string;
  readonly started: number;
}

const GOES_ON: Ending = { status: "SUCCEEDED", started: 1 };
const TRIES_AGAIN: Ending = { status: "FAILED", started: 1 };
const ENDS: Ending = { status: "SUCCEEDED", started: 0 };

interface History {
  readonly events: readonly { readonly taskSucceededEventDetails?: { readonly resourceType: string } }[];
}

interface Machine {
  readonly roleArn: string;
  readonly definition: string;
}

/** Runs the deployed state machine, and plays the parts that moto lacks: the alarm's verdict, its event, and an API. */
export async function proveBudget(moto: Moto, functions: readonly DeployedFunction[]): Promise<void> {
  const api = await call(
    moto,
    "apigateway",
    "/v2/apis",
    json("POST", { name: "proof", protocolType: "HTTP" }),
  );
  const { apiId } = await api.json();
  const { machine, alarmName } = await fetchMachine(moto);
  await call(
    moto,
    "states",
    "/moto-api/config",
    json("POST", { stepfunctions: { execute_state_machine: true } }),
  );

  const copiesOf = async ({ FunctionName }: DeployedFunction): Promise<number | null> => {
    const limit = await call(moto, "lambda", `/2019-09-30/functions/${FunctionName}/concurrency`);
    return (await limit.json()).ReservedConcurrentExecutions;
  };
  const switches = async (): Promise<unknown> => ({
    copies: await Promise.all(functions.map(copiesOf)),
    isEndpointOff: (await (await call(moto, "apigateway", `/v2/apis/${apiId}`)).json())
      .disableExecuteApiEndpoint,
  });
  const switchEndpoint = (isOff: boolean): Promise<Response> =>
    call(moto, "apigateway", `/v2/apis/${apiId}`, json("PATCH", { disableExecuteApiEndpoint: isOff }));

  assert.deepEqual(await switches(), OPEN, "The API starts open.");

  const look = (changes = {}): Promise<Ending> => execute(moto, machine, { ApiId: apiId, ...changes });
  const check = async (ending: Ending, expected: Ending, state: object, claim: string): Promise<void> => {
    assert.deepEqual([ending, await switches()], [expected, state], claim);
    console.log(`ok  budget: ${claim}`);
  };

  await setAlarm(moto, alarmName, "ALARM");
  await check(await look(), GOES_ON, CLOSED, "over the budget, both functions and the endpoint close");
  await switchEndpoint(false);
  await check(await look(), GOES_ON, CLOSED, "the next execution closes what a deploy has reopened");

  await setAlarm(moto, alarmName, "OK");
  const halfOpen = { ...OPEN, isEndpointOff: true };
  await check(
    await look({ ApiId: "absent" }),
    TRIES_AGAIN,
    halfOpen,
    "one that cannot reopen fails, and starts another",
  );
  await check(await look(), ENDS, OPEN, "which opens the API, and is the last");
}

async function fetchMachine(moto: Moto): Promise<{ machine: Machine; alarmName: string }> {
  const { stateMachines } = await stepFunctions(moto, "ListStateMachines", {});
  assert.equal(stateMachines.length, 1, "Expected one state machine.");
  const { roleArn, definition }: Machine = await stepFunctions(
    moto,
    "DescribeStateMachine",
    stateMachines[0],
  );
  const { States, StartAt } = JSON.parse(definition);
  return { machine: { roleArn, definition }, alarmName: States[StartAt].Parameters.AlarmNames[0] };
}

/**
 * Runs a copy of a machine to its end, since moto runs none that a stack made. The copy has short waits, and
 * `changes` to the fields of those names.
 */
async function execute(moto: Moto, { roleArn, definition }: Machine, changes: object): Promise<Ending> {
  // moto fails to start an execution while it holds another. So the earlier ones go, and where the machine
  // would start itself, the copy describes itself, with the parameter in the case that moto wants.
  for (const earlier of (await stepFunctions(moto, "ListStateMachines", {})).stateMachines) {
    await stepFunctions(moto, "DeleteStateMachine", earlier);
  }
  const harmless = definition
    .replaceAll("sfn:startExecution", "sfn:describeStateMachine")
    .replaceAll("StateMachineArn", "stateMachineArn");
  const fields: Record<string, unknown> = { Seconds: 1, MaxAttempts: 1, ...changes };
  const copy = JSON.stringify(JSON.parse(harmless), (key, value) => fields[key] ?? value);

  const name = "proof";
  const { stateMachineArn } = await stepFunctions(moto, "CreateStateMachine", {
    name,
    roleArn,
    definition: copy,
  });
  const { executionArn } = await stepFunctions(moto, "StartExecution", {
    stateMachineArn,
    name,
    input: "{}",
  });
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(250)) {
    const [{ status }] = (await stepFunctions(moto, "ListExecutions", { stateMachineArn })).executions;
    if (status === "RUNNING" && Date.now() < deadline) continue;
    const { events }: History = await stepFunctions(moto, "GetExecutionHistory", { executionArn });
    const starts = events.filter((event) => event.taskSucceededEventDetails?.resourceType === "aws-sdk:sfn");
    return { status, started: starts.length };
  }
}

async function stepFunctions(moto: Moto, action: string, input: object) {
  const headers = {
    "content-type": "application/x-amz-json-1.0",
    "x-amz-target": `AWSStepFunctions.${action}`,
  };
  return (await call(moto, "states", "/", json("POST", input, headers))).json();
}

async function setAlarm(moto: Moto, AlarmName: string, StateValue: "ALARM" | "OK"): Promise<void> {
  const send = (fields: Record<string, string>): Promise<Response> =>
    call(moto, "monitoring", "/", { method: "POST", body: new URLSearchParams({ AlarmName, ...fields }) });
  await send({
    Action: "PutMetricAlarm",
    ComparisonOperator: "GreaterThanThreshold",
    EvaluationPeriods: "1",
  });
  await send({ Action: "SetAlarmState", StateValue, StateReason: "The proof says so." });
}
