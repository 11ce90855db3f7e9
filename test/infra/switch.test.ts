import { expect, test } from "vitest";
import { simulate } from "./machine.ts";
import { switchDefinition, synthesize } from "./synthesize.ts";

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const definition = switchDefinition(synthesize(() => ({ dailyBudget: 10 })).template);

/** One change of the alarm starts the machine, and nothing else ever does. `outage` refuses one action for a time. */
function play({ alarmUntil, outage = {} }) {
  const closed = new Set();
  const closings = [];
  const aws = (action, { FunctionName, ApiId, DisableExecuteApiEndpoint }, now) => {
    if (action === outage.action && now >= outage.from && now < outage.until) throw new Error("Unavailable");
    if (action === "cloudwatch:describeAlarms") {
      return { MetricAlarms: [{ StateValue: now < alarmUntil ? "ALARM" : "OK" }] };
    }
    if (DisableExecuteApiEndpoint) closings.push(now);
    if (action === "lambda:putFunctionConcurrency" || DisableExecuteApiEndpoint)
      closed.add(FunctionName ?? ApiId);
    else closed.delete(FunctionName ?? ApiId);
    return {};
  };
  const executions = simulate(definition, aws, alarmUntil + DAY);
  const causes = executions.flatMap(({ cause }) => cause ?? []);
  return { closed, closings, causes, endedAt: executions.at(-1).endedAt };
}

test("under the budget, it opens the API and stops", () => {
  expect(play({ alarmUntil: 0 })).toEqual({ closed: new Set(), closings: [], causes: [], endedAt: 0 });
});

test("through ten days in alarm it closes the API every five minutes, and then opens it", () => {
  const { closed, closings, causes, endedAt } = play({ alarmUntil: 10 * DAY });
  expect([causes, closed.size, endedAt]).toEqual([[], 0, 10 * DAY]);
  expect(closings).toEqual(Array.from({ length: 10 * 288 }, (_, look) => look * 5 * MINUTE));
});

test.each(["lambda:deleteFunctionConcurrency", "apigatewayv2:updateApi", "cloudwatch:describeAlarms"])(
  "when %s fails for hours, it fails aloud every two minutes, and opens the API once it can",
  (action) => {
    const { closed, causes, endedAt } = play({
      alarmUntil: HOUR,
      outage: { action, from: HOUR, until: 4 * HOUR },
    });
    expect([closed.size, new Set(causes)]).toEqual([0, new Set(["Unavailable"])]);
    expect(causes.length).toBe(Math.floor((3 * HOUR) / 126));
    expect(endedAt - 4 * HOUR).toBeLessThan(2 * MINUTE);
  },
);

test("when closing fails for an hour, it closes the API once it can", () => {
  const outage = { action: "apigatewayv2:updateApi", from: 0, until: HOUR };
  expect(play({ alarmUntil: 2 * HOUR, outage }).closings[0] - HOUR).toBeLessThan(2 * MINUTE);
});

test("it outlasts most of a day in which it cannot start its next execution", () => {
  const outage = { action: "sfn:startExecution", from: 0, until: 20 * HOUR };
  const { closed, causes } = play({ alarmUntil: HOUR, outage });
  expect([closed.size, causes]).toEqual([0, []]);
});
