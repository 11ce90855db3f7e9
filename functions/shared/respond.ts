import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { APIGatewayProxyEventV2 } from "aws-lambda";
import {
  type Effort,
  type Fields,
  type Format,
  type Parameters,
  PuzzleError,
  readBatch,
  readFormat,
  readParameters,
} from "#solvers";
import type { DocumentRoute, PuzzleRoute, Route } from "../routes.ts";
import { escapedBytes, RESPONSE_BODY_BYTES, type Response, readBody, readQuery, success } from "./http.ts";
import { answerAll, type Invocation } from "./pipeline.ts";
import { problemOf } from "./problem.ts";

export interface Request extends Invocation {
  readonly event: APIGatewayProxyEventV2;
  readonly maxEffort: Effort;
}

/** Answers a request on a known route, or throws the `PuzzleError` that refuses it. */
export async function respond(route: Route, request: Request): Promise<Response> {
  switch (route.kind) {
    case "single":
      return respondToOne(route, request);
    case "batch":
      return respondToBatch(route, request);
    case "generator":
      return success("json", JSON.stringify(route.generate(queryOf(request, route.parameters).defaults)));
    case "document":
      return readDocument(route);
  }
}

function queryOf({ event }: Request, parameters: Parameters): { format: Format; defaults: Fields } {
  const { format = "json", ...defaults } = readParameters(
    { ...parameters, format: String },
    readQuery(event),
  );
  return { format: readFormat(format), defaults };
}

async function respondToOne({ puzzle }: PuzzleRoute, request: Request): Promise<Response> {
  const { event, maxEffort } = request;
  const { format, defaults } = queryOf(request, puzzle.parameters);
  const input = event.requestContext.http.method === "GET" && !event.body ? {} : readBody(event);
  const job = { puzzle, inputs: [input], options: { defaults, maxEffort }, format, fits: () => true };
  const [result] = await answerAll(job, request);
  if (result instanceof PuzzleError) throw result;
  return success(format, result);
}

/** A problem quotes at most two short pieces of its input, so this is ample for one, escaped twice. */
const PROBLEM_BYTES = 1024;

async function respondToBatch({ puzzle }: PuzzleRoute, request: Request): Promise<Response> {
  const { defaults } = queryOf(request, puzzle.parameters);
  const inputs = readBatch(readBody(request.event));
  // Every item starts with the room for a problem, and an answer takes that item's share with it.
  let room = RESPONSE_BODY_BYTES - inputs.length * PROBLEM_BYTES;
  const fits = (answer: string): boolean => {
    room -= escapedBytes(answer) + 1 - PROBLEM_BYTES;
    return room >= 0;
  };
  const options = { defaults, maxEffort: request.maxEffort };
  const results = await answerAll({ puzzle, inputs, options, format: "json", fits }, request);
  const entries = results.map((result) =>
    result instanceof PuzzleError ? JSON.stringify({ error: problemOf(result) }) : result,
  );
  return success("json", `{"results":[${entries.join(",")}]}`);
}

/** Read on demand from beside the bundle, so that the documents add nothing to a cold start. */
function readDocument({ name }: DocumentRoute): Response {
  return JSON.parse(readFileSync(join(__dirname, `${name}.json`), "utf8"));
}
