import { isUtf8 } from "node:buffer";
import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { APIGatewayProxyEventV2 } from "aws-lambda";

export type RequestHead = Pick<IncomingMessage, "method" | "url" | "headers">;

/** Turns an HTTP request into API Gateway's payload 2.0. */
export function toEvent(
  { method = "GET", url = "/", headers }: RequestHead,
  body: Buffer,
): APIGatewayProxyEventV2 {
  const [rawPath, ...query] = url.split("?");
  // The gateway passes text types as they are and all else, curl's default form type too, in base64.
  const isText = /^text\/|json|xml/.test(headers["content-type"] ?? "") && isUtf8(body);
  const now = new Date();
  return {
    version: "2.0",
    routeKey: `${method} ${rawPath}`,
    rawPath,
    rawQueryString: query.join("?"),
    headers: Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, String(value)])),
    requestContext: {
      accountId: "local",
      apiId: "local",
      domainName: headers.host ?? "localhost",
      domainPrefix: "localhost",
      http: {
        method,
        path: rawPath,
        protocol: "HTTP/1.1",
        sourceIp: "127.0.0.1",
        userAgent: headers["user-agent"] ?? "",
      },
      requestId: randomUUID(),
      routeKey: `${method} ${rawPath}`,
      stage: "$default",
      time: now.toISOString(),
      timeEpoch: now.getTime(),
    },
    body: body.length === 0 ? undefined : body.toString(isText ? "utf8" : "base64"),
    isBase64Encoded: body.length > 0 && !isText,
  };
}
