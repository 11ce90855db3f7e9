import { Duration, Names, Validations } from "aws-cdk-lib";
import {
  CfnRoute,
  type CfnStage,
  CorsHttpMethod,
  type CorsPreflightOptions,
  HttpApi,
  HttpMethod,
  type IHttpStage,
} from "aws-cdk-lib/aws-apigatewayv2";
import { HttpLambdaIntegration } from "aws-cdk-lib/aws-apigatewayv2-integrations";
import type { Construct } from "constructs";
import { CORS, FALLBACK, type FunctionName } from "../../functions/routes.ts";
import { endpoints } from "./endpoints.ts";
import type { Functions } from "./functions.ts";
import type { Options } from "./options.ts";

export interface Gateway {
  readonly api: HttpApi;
  readonly stage: CfnStage;
  readonly url: string;
  /** The routes' kind of authorizer, as CloudFormation names it. */
  readonly authorizationType: string;
}

function cors({ corsOrigins, corsHeaders }: Options): CorsPreflightOptions | undefined {
  if (corsOrigins.length === 0) return undefined;
  return {
    allowOrigins: [...corsOrigins],
    allowMethods: FALLBACK.methods.map((method) => CorsHttpMethod[method]),
    allowHeaders: [...new Set([...CORS.allowHeaders, ...corsHeaders])],
    exposeHeaders: [...CORS.exposeHeaders],
    maxAge: Duration.seconds(CORS.maxAgeSeconds),
  };
}

export function createGateway(scope: Construct, functions: Functions, options: Options): Gateway {
  const { domain, authorizer } = options;
  const api = new HttpApi(scope, "Api", {
    apiName: Names.uniqueResourceName(scope, { maxLength: 128 }),
    corsPreflight: cors(options),
    defaultDomainMapping: domain,
    defaultAuthorizer: authorizer,
  });
  const defaultStage = api.defaultStage as IHttpStage;
  const stage = defaultStage.node.defaultChild as CfnStage;

  const integrate = (name: FunctionName): HttpLambdaIntegration =>
    new HttpLambdaIntegration(name, functions[name], { scopePermissionToRoute: false });
  const integrations = { game: integrate("game"), sheet: integrate("sheet") };

  stage.defaultRouteSettings = {
    throttlingRateLimit: options.throttle.rateLimit,
    throttlingBurstLimit: options.throttle.burstLimit,
  };
  stage.routeSettings = {};
  for (const { method, path, function: name, throttle } of endpoints(options)) {
    const [route] = api.addRoutes({ path, methods: [HttpMethod[method]], integration: integrations[name] });
    if (authorizer === undefined) {
      Validations.of(route).acknowledge({
        id: "AwsSolutions-APIG4",
        reason: "The API is public by design and holds no private data. The authorizer property closes it.",
      });
    }
    if (throttle === undefined) continue;
    // CDK passes this map on untouched, so it is spelled as CloudFormation spells it.
    stage.routeSettings[`${method} ${path}`] = {
      ThrottlingRateLimit: throttle.rateLimit,
      ThrottlingBurstLimit: throttle.burstLimit,
    };
    // Or the first deploy can fail with "Unable to find Route by key".
    stage.node.addDependency(route);
  }

  // An authorizer tells its kind only to the routes that it is bound to.
  const { authorizationType = "NONE" } = api.node.findAll().find(CfnRoute.isCfnRoute) as CfnRoute;
  const url = domain ? `${defaultStage.domainUrl}${domain.mappingKey ? "/" : ""}` : defaultStage.url;
  return { api, stage, url, authorizationType };
}
