import type { APIGatewayProxyEventV2 } from "aws-lambda";
import { checkInputSize, decodeInput, type Format, PuzzleError } from "#solvers";

/** A response as a function hands it to API Gateway. */
export interface Reply {
  readonly statusCode: number;
  readonly headers: Record<string, string>;
  readonly body: string;
  readonly isBase64Encoded?: boolean;
}

/** The most that an event or a response may hold, with its JSON envelope and escaping. */
export const LAMBDA_PAYLOAD_BYTES = 6_291_456;

/** What is left for a body, after the status and headers. */
export const RESPONSE_BODY_BYTES = LAMBDA_PAYLOAD_BYTES - 2048;

/** The most characters of a certificate. Its quotes and line ends are escaped twice on the way. */
export const CERTIFICATE_ROOM = 4_000_000;

const CONTENT_TYPES: Readonly<Record<Format, string>> = {
  json: "application/json",
  text: "text/plain; charset=utf-8",
  svg: "image/svg+xml",
  sgf: "application/x-go-sgf; charset=utf-8",
};

/** Whether a request is a `GET` or `HEAD` with no body. */
export function isByUrlAlone({ requestContext, body }: APIGatewayProxyEventV2): boolean {
  return requestContext.http.method !== "POST" && !body;
}

export function readBody({ body = "", isBase64Encoded }: APIGatewayProxyEventV2): string {
  if (isBase64Encoded) return decodeInput(Buffer.from(body, "base64"));
  checkInputSize(Buffer.byteLength(body));
  return body;
}

/** The query's parameters, a repeated one with its values joined by commas. */
export function readQuery({ rawQueryString }: APIGatewayProxyEventV2): Map<string, string> {
  const query = new Map<string, string>();
  for (const [name, value] of new URLSearchParams(rawQueryString)) {
    query.set(name, query.has(name) ? `${query.get(name)},${value}` : value);
  }
  return query;
}

/** The bytes that text takes inside the response's JSON envelope. */
export function escapedBytes(text: string): number {
  return Buffer.byteLength(JSON.stringify(text)) - 2;
}

export function success(format: Format, body: string): Reply {
  // No character escapes to more than six bytes, so a short body needs no measuring.
  if (body.length * 6 > RESPONSE_BODY_BYTES && escapedBytes(body) > RESPONSE_BODY_BYTES) {
    const message = `As ${format}, the answer is over the 6 MiB limit of a response. Ask for JSON.`;
    throw new PuzzleError("too_large", message, { field: "format" });
  }
  return { statusCode: 200, headers: { "content-type": CONTENT_TYPES[format] }, body };
}

/** A refusal in API Gateway's own form, which is not our problem format. */
export function gatewayRefusal(statusCode: number, message: string): Reply {
  return { statusCode, headers: { "content-type": CONTENT_TYPES.json }, body: JSON.stringify({ message }) };
}
