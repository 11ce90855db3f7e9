import type { APIGatewayProxyEventV2, Context } from "aws-lambda";
import { PuzzleError, quote } from "#solvers";
import { ROUTES } from "../routes.ts";
import { Cache } from "./cache/index.ts";
import type { Response } from "./http.ts";
import { failure } from "./problem.ts";
import { emptyReport, logLine, reportHeaders } from "./report.ts";
import { type Request, respond } from "./respond.ts";
import { type Environment, readSettings } from "./settings.ts";

export type HandlerContext = Pick<Context, "awsRequestId" | "functionName" | "getRemainingTimeInMillis">;

export type Handler = (event: APIGatewayProxyEventV2, context: HandlerContext) => Promise<Response>;

export function createHandler(environment: Environment): Handler {
  const settings = readSettings(environment);
  const cache = new Cache(settings);

  return async (event, context) => {
    const start = performance.now();
    const { awsRequestId: requestId, functionName } = context;
    const report = emptyReport();
    const remainingMs = (): number => context.getRemainingTimeInMillis();
    const request: Request = { event, cache, report, remainingMs, maxEffort: settings.maxEffort };

    const response = await dispatch(request).catch((error: unknown) => {
      if (error instanceof PuzzleError) return refuse(request, error);
      report.error = error instanceof Error ? error.stack : String(error);
      return refuse(request, new PuzzleError("internal", `Request ${requestId} failed.`));
    });

    const totalMs = performance.now() - start;
    const { method } = event.requestContext.http;
    process.stdout.write(
      logLine(report, { requestId, functionName, method, status: response.statusCode, totalMs }),
    );
    Object.assign(response.headers, reportHeaders(report, totalMs), { "x-content-type-options": "nosniff" });
    return response;
  };
}

async function dispatch(request: Request): Promise<Response> {
  const { rawPath, requestContext } = request.event;
  const route = ROUTES.find(({ path }) => path === rawPath);
  if (route === undefined) {
    throw new PuzzleError("not_found", `There is no route ${quote(rawPath)}. /openapi.json lists them all.`);
  }
  request.report.route = route.name;
  if (route.methods.some((method) => method === requestContext.http.method)) return respond(route, request);
  const error = new PuzzleError("method_not_allowed", `${route.path} takes ${route.methods.join(" or ")}.`);
  return refuse(request, error, { allow: route.methods.join(", ") });
}

function refuse({ report }: Request, error: PuzzleError, headers?: Record<string, string>): Response {
  report.code = error.code;
  return failure(error, headers);
}
