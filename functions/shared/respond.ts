import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { APIGatewayProxyEventV2 } from "aws-lambda";
import {
  type Effort,
  type Fields,
  type Format,
  formatsOf,
  type Puzzle,
  PuzzleError,
  readBatch,
  readFormat,
  readParameters,
} from "#solvers";
import manifest from "../../package.json" with { type: "json" };
import type { DocumentRoute, GeneratorRoute, PuzzleRoute, Route } from "../routes.ts";
import {
  CERTIFICATE_ROOM,
  escapedBytes,
  isByUrlAlone,
  RESPONSE_BODY_BYTES,
  type Reply,
  readBody,
  readQuery,
  success,
} from "./http.ts";
import { answerAll, type Invocation, OUT_OF_ROOM, type Result } from "./pipeline.ts";
import { problemOf } from "./problem.ts";

export interface HttpInvocation extends Invocation {
  readonly event: APIGatewayProxyEventV2;
  readonly maxEffort: Effort;
}

/** Answers a request on a known route, or throws the `PuzzleError` that refuses it. */
export async function respond(route: Route, invocation: HttpInvocation): Promise<Reply> {
  switch (route.kind) {
    case "single":
      return respondToOne(route, invocation);
    case "batch":
      return respondToBatch(route, invocation);
    case "generator":
      return respondWithCases(route, invocation);
    case "document":
      return readDocument(route);
    case "health":
      return success("json", JSON.stringify({ status: "ok", version: manifest.version }));
  }
}

interface Query {
  readonly format: Format;
  readonly defaults: Fields;
}

function queryOf(event: APIGatewayProxyEventV2, source: Pick<Puzzle, "parameters" | "sgf">): Query {
  if (!event.rawQueryString) return { format: "json", defaults: {} };
  const { format = "json", ...defaults } = readParameters(
    { ...source.parameters, format: String },
    readQuery(event),
  );
  return { format: readFormat(format, formatsOf(source)), defaults };
}

/** What a request for one answer holds, for its puzzle to read. */
export function readSingle(
  { puzzle }: PuzzleRoute,
  event: APIGatewayProxyEventV2,
): Query & { input: unknown } {
  const { format, defaults } = queryOf(event, puzzle);
  return { format, defaults, input: isByUrlAlone(event) ? {} : readBody(event) };
}

async function respondToOne(route: PuzzleRoute, invocation: HttpInvocation): Promise<Reply> {
  const { puzzle } = route;
  const { event, maxEffort } = invocation;
  const { format, defaults, input } = readSingle(route, event);
  const options = { defaults, maxEffort, room: CERTIFICATE_ROOM };
  const job = { puzzle, inputs: [input], options, format, fits: () => true };
  const [result] = await answerAll(job, invocation);
  if (result instanceof PuzzleError) throw result;
  return success(format, result);
}

async function respondToBatch({ puzzle }: PuzzleRoute, invocation: HttpInvocation): Promise<Reply> {
  const { defaults } = queryOf(invocation.event, puzzle);
  const inputs = readBatch(readBody(invocation.event));
  // Start from a response in which no item fitted, and swap the results into it one by one.
  const refusalBytes = escapedBytes(entryOf(OUT_OF_ROOM));
  let room = RESPONSE_BODY_BYTES - escapedBytes(batchBody([])) - inputs.length * (refusalBytes + 1);
  const fits = (result: Result): boolean => {
    room -= escapedBytes(entryOf(result)) - refusalBytes;
    return room >= 0;
  };
  const options = { defaults, maxEffort: invocation.maxEffort, room: CERTIFICATE_ROOM };
  const results = await answerAll({ puzzle, inputs, options, format: "json", fits }, invocation);
  return success("json", batchBody(results));
}

function batchBody(results: readonly Result[]): string {
  return `{"results":[${results.map(entryOf).join(",")}]}`;
}

function entryOf(result: Result): string {
  return result instanceof PuzzleError ? JSON.stringify({ error: problemOf(result) }) : result;
}

function respondWithCases({ generator }: GeneratorRoute, { event }: HttpInvocation): Reply {
  return success("json", JSON.stringify(generator.generate(queryOf(event, generator).defaults)));
}

/** Read on demand from beside the bundle, so that the documents add nothing to a cold start. */
function readDocument({ name }: DocumentRoute): Reply {
  return JSON.parse(readFileSync(join(__dirname, `${name}.json`), "utf8"));
}
