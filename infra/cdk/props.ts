import type { Duration, RemovalPolicy } from "aws-cdk-lib";
import type {
  DomainMappingOptions,
  IHttpRouteAuthorizer,
  ThrottleSettings,
} from "aws-cdk-lib/aws-apigatewayv2";
import type { ITopic } from "aws-cdk-lib/aws-sns";
import type { Effort } from "../../lib/effort.ts";

export interface GridJudgeApiProps {
  /**
   * The limit on each cheap route, for all callers together.
   * @default 10 requests a second, in bursts of 50
   */
  readonly throttle?: ThrottleSettings;
  /**
   * The limit on each route that can search for seconds or answer with megabytes. A batch route gets a
   * fifth of the rate.
   * @default 1 request a second, in bursts of 30, or `throttle` where that is lower
   */
  readonly searchThrottle?: ThrottleSettings;
  /**
   * The most work that a caller may ask for.
   * @default "normal"
   */
  readonly maxEffort?: Effort;
  /**
   * How long an answer stays in the cache.
   * @default 30 days
   */
  readonly cacheTtl?: Duration;
  /**
   * The other origins whose pages may call the API, such as `https://example.com`.
   * @default ["*"]
   */
  readonly corsOrigins?: readonly string[];
  /**
   * A custom domain to serve on, which `url` then names. Its DNS record is yours to make.
   * @default none
   */
  readonly domain?: DomainMappingOptions;
  /**
   * Guards every route, the playground too.
   * @default none: anyone may call
   */
  readonly authorizer?: IHttpRouteAuthorizer;
  /**
   * How many copies of each function may run at once. A new account's quota is too small to reserve any.
   * @default no limit but the account's
   */
  readonly reservedConcurrency?: number;
  /**
   * Is told when an alarm goes off.
   * @default none: the alarms show only in CloudWatch
   */
  readonly alarmTopic?: ITopic;
  /**
   * What becomes of the table and the logs when the construct is removed.
   * @default RemovalPolicy.DESTROY
   */
  readonly removalPolicy?: RemovalPolicy;
}
