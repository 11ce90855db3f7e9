import { createHash } from "node:crypto";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import type { APIGatewayProxyEventV2 } from "aws-lambda";
import Negotiator from "negotiator";
import type { Route } from "../routes.ts";
import { isByUrlAlone, type Reply } from "./http.ts";

const A_DAY = "max-age=86400";

/** How long a cache may keep a route's 200 to a `GET`. A document changes with each release. */
export const FRESHNESS: Readonly<Partial<Record<Route["kind"], string>>> = {
  single: A_DAY,
  generator: A_DAY,
  document: "no-cache",
};

/** While it cannot reach the API, CloudFront would otherwise replay even a `no-store` or `private` reply. */
const NEVER_STALE = "stale-if-error=0";

const LEAST_COMPRESSED_BYTES = 1024;

/** In order of preference. Brotli's default quality would take seconds on a large body. */
const COMPRESSORS: Readonly<Record<string, (body: string) => Buffer>> = {
  br: (body) => brotliCompressSync(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } }),
  gzip: (body) => gzipSync(body, { level: 4 }),
};
const ENCODINGS = [...Object.keys(COMPRESSORS), "identity"];

export interface Delivery {
  readonly event: APIGatewayProxyEventV2;
  readonly route: Route | undefined;
  /** Whether an authorizer stands in front, so that no answer may pass from one caller to another. */
  readonly authorized: boolean;
}

/** Applies what HTTP itself offers to a reply: caching, revalidation, compression and `HEAD`. */
export function deliver(reply: Reply, delivery: Delivery): Reply {
  const { headers, requestContext } = delivery.event;
  const caching = cachingHeaders(reply, delivery);
  if (caching.etag !== undefined && isHeld(caching.etag, headers["if-none-match"])) {
    return { statusCode: 304, headers: caching, body: "" };
  }
  Object.assign(reply.headers, caching);
  const whole = compressed(reply, headers["accept-encoding"]);
  if (requestContext.http.method !== "HEAD") return whole;
  const length = { "content-length": String(bodyBytes(whole)) };
  return { statusCode: whole.statusCode, headers: { ...whole.headers, ...length }, body: "" };
}

/** The bytes of a request's or a reply's body, as it passes between the caller and the gateway. */
export function bodyBytes({ body = "", isBase64Encoded }: Reply | APIGatewayProxyEventV2): number {
  return Buffer.byteLength(body, isBase64Encoded ? "base64" : "utf8");
}

function cachingHeaders(reply: Reply, { event, route, authorized }: Delivery): Record<string, string> {
  const freshness = route && FRESHNESS[route.kind];
  // A cache knows a request by its URL, so it must not keep an answer that a body had a say in.
  if (freshness === undefined || reply.statusCode !== 200 || !isByUrlAlone(event)) {
    return { "cache-control": `no-store, ${NEVER_STALE}`, vary: "accept-encoding" };
  }
  return {
    "cache-control": authorized ? `private, ${freshness}, ${NEVER_STALE}` : `public, ${freshness}`,
    // Weak, since it stands for the body in every encoding.
    etag: `W/"${createHash("sha256").update(reply.body).digest("base64url").slice(0, 22)}"`,
    // The gateway adds its CORS headers only when the request has an origin.
    vary: `accept-encoding, origin${authorized ? ", authorization" : ""}`,
  };
}

/** Whether the caller holds this body already. The header lists tags, each weak or not. */
function isHeld(etag: string, ifNoneMatch = ""): boolean {
  return ifNoneMatch === "*" || ifNoneMatch.includes(etag.slice("W/".length));
}

/** Every body here is text that shrinks by far more than base64 adds, so it stays within Lambda's limit. */
function compressed(reply: Reply, accepted: string | undefined): Reply {
  if (accepted === undefined || bodyBytes(reply) < LEAST_COMPRESSED_BYTES) return reply;
  const negotiator = new Negotiator({ headers: { "accept-encoding": accepted } });
  const encoding = negotiator.encoding(ENCODINGS, { preferred: ENCODINGS });
  if (encoding === undefined || encoding === "identity") return reply;
  return {
    statusCode: reply.statusCode,
    headers: { ...reply.headers, "content-encoding": encoding },
    body: COMPRESSORS[encoding](reply.body).toString("base64"),
    isBase64Encoded: true,
  };
}
