import type { Duration, RemovalPolicy } from "aws-cdk-lib";
import type {
  DomainMappingOptions,
  IHttpRouteAuthorizer,
  ThrottleSettings,
} from "aws-cdk-lib/aws-apigatewayv2";
import type { ICertificate } from "aws-cdk-lib/aws-certificatemanager";
import type { ITopic } from "aws-cdk-lib/aws-sns";
import type { Effort } from "../../lib/effort.ts";

export interface CdnOptions {
  /**
   * Your own names for the distribution, the first of which `url` names. Their DNS records are yours to make.
   * @default none: CloudFront's own name
   */
  readonly domainNames?: readonly string[];
  /** For `domainNames`. CloudFront takes certificates from us-east-1 only. */
  readonly certificate?: ICertificate;
  /**
   * The ARN of a WAF web ACL in us-east-1.
   * @default none
   */
  readonly webAclId?: string;
}

export interface GridJudgeApiProps {
  /**
   * US dollars. While the estimated spending of the last 24 hours is above it, the API is closed. It acts
   * some minutes late, so it is no hard cap.
   * @default none
   */
  readonly dailyBudget?: number;
  /**
   * Puts CloudFront in front, to answer a repeated `GET`. A caller who goes round it gets 403. It
   * cannot stand before an IAM authorizer.
   * @default false
   */
  readonly cdn?: boolean | CdnOptions;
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
   * The most work that a caller may ask for. A search that is still running after 27 s gets 503
   * `not_reached`, which `"deep"` can come to on a slow core.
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
   * Further request headers that those pages may send, such as `x-api-key`.
   * @default none
   */
  readonly corsHeaders?: readonly string[];
  /**
   * A custom domain to serve on, which `url` then names. Its DNS record is yours to make.
   * @default none
   */
  readonly domain?: DomainMappingOptions;
  /**
   * Guards every route, the playground too. The access log then names each caller.
   * @default none: anyone may call
   */
  readonly authorizer?: IHttpRouteAuthorizer;
  /**
   * How many copies of each function may run at once. A new account's quota is too small to reserve any.
   * @default no limit but the account's
   */
  readonly reservedConcurrency?: number;
  /**
   * Is told when an alarm goes off, and when `dailyBudget` closes or reopens the API.
   * @default none: the alarms tell nobody, and show only in CloudWatch
   */
  readonly alarmTopic?: ITopic;
  /**
   * What becomes of the table and the logs when the construct is removed.
   * @default RemovalPolicy.DESTROY
   */
  readonly removalPolicy?: RemovalPolicy;
}
