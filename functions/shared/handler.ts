import { timingSafeEqual } from "node:crypto";
import type { APIGatewayProxyEventV2, Context } from "aws-lambda";
import { PuzzleError, quote } from "#solvers";
import { methodsOf, type Route, routeAt } from "../routes.ts";
import { SolutionCache } from "./cache/index.ts";
import { bodyBytes, deliver } from "./delivery.ts";
import { gatewayRefusal, type Reply } from "./http.ts";
import { failure } from "./problem.ts";
import { emptyReport, logLine, reportHeaders } from "./report.ts";
import { type HttpInvocation, respond } from "./respond.ts";
import { CDN_SECRET_HEADER, type Environment, readSettings } from "./settings.ts";

export type HandlerContext = Pick<Context, "awsRequestId" | "functionName" | "getRemainingTimeInMillis">;

export type Handler = (event: APIGatewayProxyEventV2, context: HandlerContext) => Promise<Reply>;

export function createHandler(environment: Environment): Handler {
  const settings = readSettings(environment);
  const { maxEffort, authorized, cdnSecret } = settings;
  const cache = new SolutionCache(settings);

  return async (event, context) => {
    const start = performance.now();
    const { awsRequestId: requestId, functionName } = context;
    const report = emptyReport();
    const remainingMs = (): number => context.getRemainingTimeInMillis();
    const invocation: HttpInvocation = { event, cache, report, remainingMs, maxEffort };
    const route = routeAt(event.rawPath);

    const answer = goesRoundCdn(event, cdnSecret)
      ? gatewayRefusal(403, "Forbidden. Call this API at the address of its CDN.")
      : await dispatch(route, invocation).catch((error: unknown) => {
          if (error instanceof PuzzleError) return refuse(invocation, error);
          report.error = error instanceof Error ? error.stack : String(error);
          return refuse(invocation, new PuzzleError("internal", `Request ${requestId} failed.`));
        });
    const reply = deliver(answer, { event, route, authorized });

    const totalMs = performance.now() - start;
    const { method } = event.requestContext.http;
    const facts = {
      requestId,
      functionName,
      method,
      status: reply.statusCode,
      requestBytes: bodyBytes(event),
      responseBytes: bodyBytes(reply),
      totalMs,
    };
    process.stdout.write(logLine(report, facts));
    Object.assign(reply.headers, reportHeaders(report, totalMs), { "x-content-type-options": "nosniff" });
    return reply;
  };
}

function goesRoundCdn({ headers }: APIGatewayProxyEventV2, secret: Buffer | undefined): boolean {
  if (secret === undefined) return false;
  const given = Buffer.from(headers[CDN_SECRET_HEADER] ?? "");
  return given.length !== secret.length || !timingSafeEqual(given, secret);
}

async function dispatch(route: Route | undefined, invocation: HttpInvocation): Promise<Reply> {
  const { rawPath, requestContext } = invocation.event;
  if (route === undefined) {
    throw new PuzzleError("not_found", `There is no route ${quote(rawPath)}. openapi.json lists them all.`);
  }
  invocation.report.route = route.name;
  const methods = methodsOf(route);
  if (methods.some((method) => method === requestContext.http.method)) return respond(route, invocation);
  const error = new PuzzleError("method_not_allowed", `${route.path} takes ${route.methods.join(" or ")}.`);
  return refuse(invocation, error, { allow: methods.join(", ") });
}

function refuse({ report }: HttpInvocation, error: PuzzleError, headers?: Record<string, string>): Reply {
  report.code = error.code;
  return failure(error, headers);
}
