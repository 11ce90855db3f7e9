import type { IncomingMessage, RequestListener } from "node:http";
import type { APIGatewayProxyEventV2 } from "aws-lambda";
import { CORS, FALLBACK, type FunctionName, ROUTES } from "../../functions/routes.ts";
import type { Response } from "../../functions/shared/http.ts";
import { toEvent } from "./event.ts";

const GATEWAY_BODY_BYTES = 10 * 1024 * 1024;

export type Invoke = (name: FunctionName, event: APIGatewayProxyEventV2) => Promise<Response>;

const CORS_HEADERS = {
  "access-control-allow-origin": "*",
  "access-control-expose-headers": CORS.exposeHeaders.join(","),
};

const PREFLIGHT: Response = {
  statusCode: 204,
  headers: {
    "access-control-allow-methods": FALLBACK.methods.join(","),
    "access-control-allow-headers": CORS.allowHeaders.join(","),
  },
  body: "",
};

/** The stand-in for API Gateway: it routes, answers for CORS, and turns HTTP into events and back. */
export function gateway(invoke: Invoke): RequestListener {
  return async (request, reply) => {
    const { statusCode, headers, body } = await route(request, invoke).catch((error: unknown) => {
      // A caller that hung up, or a server that is stopping, is no fault.
      if (!request.socket.destroyed) console.error(error);
      return ownRefusal(500, "Internal Server Error");
    });
    reply.statusCode = statusCode;
    reply.setHeaders(new Map(Object.entries({ ...headers, ...CORS_HEADERS })));
    reply.end(body);
  };
}

async function route(request: IncomingMessage, invoke: Invoke): Promise<Response> {
  const body = await readUpTo(request, GATEWAY_BODY_BYTES);
  if (body === undefined) return ownRefusal(413, "Request Entity Too Large");
  if (request.method === "OPTIONS") return PREFLIGHT;
  if (!FALLBACK.methods.some((method) => method === request.method)) return ownRefusal(404, "Not Found");
  const event = toEvent(request, body);
  return invoke((ROUTES.find(({ path }) => path === event.rawPath) ?? FALLBACK).function, event);
}

/** Reads a longer body to its end without keeping it, so that its sender gets to see the refusal. */
async function readUpTo(request: IncomingMessage, limit: number): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request) {
    bytes += chunk.length;
    if (bytes <= limit) chunks.push(chunk);
  }
  return bytes <= limit ? Buffer.concat(chunks) : undefined;
}

function ownRefusal(statusCode: number, message: string): Response {
  return { statusCode, headers: { "content-type": "application/json" }, body: JSON.stringify({ message }) };
}
