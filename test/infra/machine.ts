/** A step that failed, as a `Catch` hands it on. */
class Failure extends Error {}

/** What Step Functions adds to an execution's history: for any state, and for each attempt at a task. */
const EVENTS = { state: 2, attempt: 3 };
const MOST_EVENTS = 25_000;

/**
 * Runs a state machine on a clock of its own, with as much of the States Language as the budget's uses.
 * `aws(action, parameters, seconds)` plays each service, and throws to refuse. Returns how each execution ended.
 */
export function simulate(definition, aws, untilSeconds) {
  const executions = [];
  const starts = [0];
  let now = 0;
  let events = 0;

  function task({ Resource, Parameters, Retry: [retry] }) {
    const action = Resource.split("aws-sdk:")[1];
    for (let attempt = 0; ; attempt++) {
      events += EVENTS.attempt;
      try {
        const result = aws(action, Parameters, now);
        if (action === "sfn:startExecution" && Parameters["StateMachineArn.$"] === "$$.StateMachine.Id")
          starts.push(now);
        return result;
      } catch (error) {
        if (attempt === retry.MaxAttempts || !retry.ErrorEquals.includes("States.ALL"))
          throw new Failure(error.message);
        now += Math.min(
          retry.IntervalSeconds * retry.BackoffRate ** attempt,
          retry.MaxDelaySeconds ?? Infinity,
        );
      }
    }
  }

  /** The branches begin together. The slowest ends the state, or else the first to fail. */
  function parallel({ Branches }, data) {
    const began = now;
    const ends = Branches.map((branch) => {
      now = began;
      return { failure: failureOf(() => run(branch, data)), at: now };
    });
    const failed = ends.find(({ failure }) => failure);
    now = failed?.at ?? Math.max(...ends.map(({ at }) => at));
    if (failed) throw failed.failure;
  }

  function run({ StartAt, States }, input) {
    let data = input;
    const at = (path) =>
      path
        .split(/[.[\]]+/)
        .slice(1)
        .filter(Boolean)
        .reduce((value, key) => value[key], data);
    for (let name = StartAt; name !== undefined; ) {
      const state = States[name];
      events += EVENTS.state;
      if (events > MOST_EVENTS) throw new Failure("The history is full.");
      name = state.Next;
      if (state.Type === "Fail") throw new Failure(at(state.CausePath));
      if (state.Type === "Wait") now += state.Seconds;
      else if (state.Type === "Choice") {
        name =
          state.Choices.find((choice) => at(choice.Variable) === choice.StringEquals)?.Next ?? state.Default;
      } else {
        const failure = failureOf(() => {
          const result = state.Type === "Task" ? task(state) : parallel(state, data);
          if (state.ResultPath === undefined) data = result;
          if (state.OutputPath) data = at(state.OutputPath);
        });
        if (failure === undefined) continue;
        name = state.Catch?.find(({ ErrorEquals }) => ErrorEquals.includes("States.ALL"))?.Next;
        if (name === undefined) throw failure;
        data = { Error: "States.TaskFailed", Cause: failure.message };
      }
    }
  }

  while (starts.length > 0 && starts[0] < untilSeconds) {
    now = starts.shift();
    events = 0;
    const failure = failureOf(() => run(definition, {}));
    executions.push({ cause: failure?.message, endedAt: now });
  }
  return executions;
}

function failureOf(step) {
  try {
    step();
    return undefined;
  } catch (error) {
    if (error instanceof Failure) return error;
    throw error;
  }
}
