import { inspect } from "node:util";
import { RemovalPolicy, Token } from "aws-cdk-lib";
import type { ThrottleSettings } from "aws-cdk-lib/aws-apigatewayv2";
import { DEFAULT_CACHE_TTL_SECONDS, DEFAULT_MAX_EFFORT } from "../../functions/shared/settings.ts";
import { EFFORTS, type Effort } from "../../lib/effort.ts";
import type { GridJudgeApiProps } from "./props.ts";

/** API Gateway can take a missing half for zero and refuse everything, so both are always given. */
export type Throttle = Required<ThrottleSettings>;

/** The properties, checked, with their defaults filled in. */
export interface Options extends Omit<GridJudgeApiProps, "cacheTtl"> {
  readonly throttle: Throttle;
  readonly searchThrottle: Throttle;
  readonly maxEffort: Effort;
  readonly cacheTtlSeconds: number;
  readonly corsOrigins: readonly string[];
  readonly removalPolicy: RemovalPolicy;
}

// The rates set the worst bill, which docs/deploy.md works out. The bursts let a whole game go by unthrottled.
const THROTTLE: Throttle = { rateLimit: 10, burstLimit: 50 };
const SEARCH_THROTTLE: Throttle = { rateLimit: 1, burstLimit: 30 };

/** A browser sends its origin in lower case and with no path, so nothing else could ever match. */
const ORIGIN = /^(\*|https?:\/\/[^\sA-Z/?#,]+)$/;

export function readOptions(props: GridJudgeApiProps): Options {
  const {
    maxEffort = DEFAULT_MAX_EFFORT,
    corsOrigins = ["*"],
    removalPolicy = RemovalPolicy.DESTROY,
    reservedConcurrency,
  } = props;
  const cacheTtlSeconds = props.cacheTtl?.toSeconds({ integral: false }) ?? DEFAULT_CACHE_TTL_SECONDS;
  const throttle = readThrottle("throttle", props.throttle, THROTTLE);
  const searchThrottle = readThrottle("searchThrottle", props.searchThrottle, {
    rateLimit: Math.min(SEARCH_THROTTLE.rateLimit, throttle.rateLimit),
    burstLimit: Math.min(SEARCH_THROTTLE.burstLimit, throttle.burstLimit),
  });

  check("maxEffort", maxEffort, EFFORTS.includes(maxEffort), `one of ${EFFORTS.join(", ")}`);
  checkCount("cacheTtl, in seconds,", cacheTtlSeconds);
  if (reservedConcurrency !== undefined) checkCount("reservedConcurrency", reservedConcurrency);
  check("removalPolicy", removalPolicy, removalPolicy !== RemovalPolicy.SNAPSHOT, "to destroy or to retain");
  for (const origin of corsOrigins) {
    check("each of corsOrigins", origin, ORIGIN.test(origin), "* or like https://example.com, with no path");
  }
  return { ...props, throttle, searchThrottle, maxEffort, cacheTtlSeconds, corsOrigins, removalPolicy };
}

function readThrottle(name: string, given: ThrottleSettings | undefined, defaults: Throttle): Throttle {
  const { rateLimit = defaults.rateLimit, burstLimit = defaults.burstLimit } = given ?? {};
  if ([rateLimit, burstLimit].some(Token.isUnresolved)) {
    throw new Error(`GridJudgeApi: ${name} cannot hold a token, since other limits are worked out from it.`);
  }
  check(`${name}.rateLimit`, rateLimit, Number.isFinite(rateLimit) && rateLimit > 0, "a number above 0");
  checkCount(`${name}.burstLimit`, burstLimit);
  return { rateLimit, burstLimit };
}

function checkCount(name: string, value: number): void {
  check(name, value, Number.isInteger(value) && value >= 1, "a whole number, 1 or more");
}

/** A token has no value until it is deployed, so it passes. */
function check(name: string, value: unknown, isValid: boolean, expected: string): void {
  if (isValid || Token.isUnresolved(value)) return;
  throw new Error(`GridJudgeApi: ${name} must be ${expected}, but is ${inspect(value)}.`);
}
