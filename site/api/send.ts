import { waiting } from "../status.ts";
import { logRequest } from "./log.ts";
import { jsonOf, NO_CONNECTION, NOT_THE_API, refusalOf, TOO_SLOW } from "./refusal.ts";
import { apiUrl, type Reply, type Request } from "./request.ts";

export interface Call<Answer> extends Request {
  /** What to show while waiting. */
  readonly activity: string;
  /** A field that tells the API's answer from a captive portal's. A picture, which is text, has none. */
  readonly expects?: keyof Answer & string;
  /** Holds the call back, in case the next key or stroke makes it needless. */
  readonly delayMs?: number;
}

/** Throttled, or out of Lambda's copies: both tend to pass in a moment. */
const BUSY = [429, 503];
const PAUSES_MS = [500, 1000, 2000, 4000];
/** API Gateway gives up after 30 s, so nothing comes later. */
const PATIENCE_MS = 32_000;

/** Returns the answer, or throws a `Refusal`. Once `signal` aborts, it throws that instead. */
export function send<Answer>(call: Call<Answer>, signal: AbortSignal): Promise<Answer> {
  return waiting(call.activity, async (wait) => {
    if (call.delayMs) await pause(call.delayMs, signal);
    let reply = await exchange(call, signal);
    for (const milliseconds of PAUSES_MS) {
      if (!BUSY.includes(reply.status)) break;
      wait.activity = "The API is busy: trying again";
      await pause(milliseconds, signal);
      reply = await exchange(call, signal);
    }
    return answerOf(call, reply);
  });
}

async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    signal.addEventListener("abort", resolve);
  });
  signal.throwIfAborted();
}

async function exchange(request: Request, signal: AbortSignal): Promise<Reply> {
  const { path, body } = request;
  const start = performance.now();
  const timeout = AbortSignal.timeout(PATIENCE_MS);
  logRequest(request, "Waiting for the answer");
  try {
    const response = await fetch(apiUrl(path), {
      method: body === undefined ? "GET" : "POST",
      body,
      // The page remembers its own answers. The browser's cache would only misreport the API's.
      cache: "no-store",
      signal: AbortSignal.any([signal, timeout]),
    });
    const { status, headers } = response;
    const reply = { status, headers, text: await response.text(), milliseconds: performance.now() - start };
    logRequest(request, reply);
    return reply;
  } catch {
    logRequest(request, signal.aborted ? undefined : "No answer");
    throw timeout.aborted ? TOO_SLOW : NO_CONNECTION;
  } finally {
    signal.throwIfAborted();
  }
}

function answerOf<Answer>(call: Call<Answer>, reply: Reply): Answer {
  const { expects } = call;
  if (reply.status !== 200) throw refusalOf(reply, call);
  if (expects === undefined && reply.text.startsWith("<svg")) return reply.text as Answer;
  const answer = jsonOf(reply);
  if (expects !== undefined && expects in answer) return answer as Answer;
  throw NOT_THE_API;
}
