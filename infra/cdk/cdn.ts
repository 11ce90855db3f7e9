import { Duration, Fn, Validations } from "aws-cdk-lib";
import {
  AllowedMethods,
  CacheHeaderBehavior,
  CachePolicy,
  CacheQueryStringBehavior,
  Distribution,
  HttpVersion,
  OriginRequestPolicy,
  ViewerProtocolPolicy,
} from "aws-cdk-lib/aws-cloudfront";
import { HttpOrigin } from "aws-cdk-lib/aws-cloudfront-origins";
import { Secret } from "aws-cdk-lib/aws-secretsmanager";
import type { Construct } from "constructs";
import { CDN_SECRET_HEADER, type Environment } from "../../functions/shared/settings.ts";
import type { Functions } from "./functions.ts";
import type { Gateway } from "./gateway.ts";
import type { Options } from "./options.ts";

export interface Cdn {
  readonly distribution: Distribution;
  readonly url: string;
}

/** Longer than API Gateway's 30 s, so that the caller gets the gateway's own answer. */
const ORIGIN_TIMEOUT = Duration.seconds(35);

/** CloudFront keeps these for 10 s whatever they say, so one busy moment would fail everyone's retries. */
const STICKY_ERRORS = [404, 414, 500, 501, 502, 503, 504];

const ACKNOWLEDGED = {
  "AwsSolutions-CFR1": "The puzzles are the same in every country.",
  "AwsSolutions-CFR2": "A WAF costs more than the rest of a quiet stack. The webAclId property adds one.",
  "AwsSolutions-CFR3": "Whatever is not answered from the edge is in the gateway's access log.",
  "AwsSolutions-CFR4": "CloudFront's own certificate fixes the TLS versions. With yours, 1.2 is the least.",
};

/** Puts CloudFront in front of the API, if `cdn` asks for it, and has the functions refuse all other callers. */
export function createCdn(
  scope: Construct,
  { api, authorizationType }: Gateway,
  functions: Functions,
  options: Options,
): Cdn | undefined {
  const { cdn } = options;
  if (cdn === undefined) return undefined;
  if (authorizationType === "AWS_IAM") {
    throw new Error(
      "GridJudgeApi: cdn with an IAM authorizer would refuse every caller, since CloudFront replaces the " +
        "Host header that they sign. Drop cdn, or use a JWT or Lambda authorizer.",
    );
  }

  const secret = createSecret(scope);
  for (const lambda of Object.values(functions)) {
    lambda.addEnvironment("CDN_SECRET" satisfies keyof Environment, secret);
  }

  const distribution = new Distribution(scope, "Cdn", {
    domainNames: cdn.domainNames && [...cdn.domainNames],
    certificate: cdn.certificate,
    webAclId: cdn.webAclId,
    httpVersion: HttpVersion.HTTP2_AND_3,
    defaultBehavior: {
      origin: new HttpOrigin(Fn.parseDomainName(api.apiEndpoint), {
        customHeaders: { [CDN_SECRET_HEADER]: secret },
        readTimeout: ORIGIN_TIMEOUT,
      }),
      allowedMethods: AllowedMethods.ALLOW_ALL,
      viewerProtocolPolicy: ViewerProtocolPolicy.REDIRECT_TO_HTTPS,
      // The gateway refuses any `Host` but its own.
      originRequestPolicy: OriginRequestPolicy.ALL_VIEWER_EXCEPT_HOST_HEADER,
      cachePolicy: createCachePolicy(scope, options),
    },
    errorResponses: STICKY_ERRORS.map((httpStatus) => ({ httpStatus, ttl: Duration.seconds(0) })),
  });
  for (const [id, reason] of Object.entries(ACKNOWLEDGED)) {
    Validations.of(distribution).acknowledge({ id, reason });
  }

  const host = cdn.domainNames?.find((name) => !name.startsWith("*")) ?? distribution.distributionDomainName;
  return { distribution, url: `https://${host}/` };
}

/** The functions' `Cache-Control` alone decides what is kept: a least TTL above 0 would keep `private` too. */
function createCachePolicy(scope: Construct, { authorizer }: Options): CachePolicy {
  return new CachePolicy(scope, "CdnCache", {
    minTtl: Duration.seconds(0),
    defaultTtl: Duration.seconds(0),
    queryStringBehavior: CacheQueryStringBehavior.all(),
    // The gateway's CORS headers depend on `Origin`.
    headerBehavior: CacheHeaderBehavior.allowList("Origin", ...(authorizer ? ["Authorization"] : [])),
    enableAcceptEncodingBrotli: true,
    enableAcceptEncodingGzip: true,
  });
}

/**
 * An HTTP API takes no resource policy, so CloudFront shows who it is by a header. The template holds only a
 * reference to its value, which CloudFormation resolves.
 */
function createSecret(scope: Construct): string {
  const secret = new Secret(scope, "CdnSecret", {
    description: "What CloudFront sends to gridjudge's functions, to tell it from callers who go round it",
    generateSecretString: { excludePunctuation: true },
  });
  Validations.of(secret).acknowledge({
    id: "AwsSolutions-SMG4",
    reason: "It guards no data, only the way in, and rotating it would take a third function.",
  });
  return secret.secretValue.unsafeUnwrap();
}
