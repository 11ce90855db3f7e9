import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Template } from "aws-cdk-lib/assertions";
import { HttpAuthorizer } from "aws-cdk-lib/aws-apigatewayv2";
import {
  HttpIamAuthorizer,
  HttpJwtAuthorizer,
  HttpLambdaAuthorizer,
} from "aws-cdk-lib/aws-apigatewayv2-authorizers";
import { Function as Lambda } from "aws-cdk-lib/aws-lambda";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { all, newStack, synthesize } from "./synthesize.ts";

const AUTHORIZERS = {
  no: () => undefined,
  "a JWT": () => new HttpJwtAuthorizer("Jwt", "https://issuer.example.com", { jwtAudience: ["judge"] }),
  "a Lambda": (scope) => new HttpLambdaAuthorizer("Keys", Lambda.fromFunctionName(scope, "Check", "check")),
  "an IAM": () => new HttpIamAuthorizer(),
  "an imported IAM": (scope) =>
    HttpAuthorizer.fromHttpAuthorizerAttributes(scope, "Iam", {
      authorizerId: "id",
      authorizerType: "AWS_IAM",
    }),
};

test.each([
  ["no", undefined],
  ["a JWT", "$context.authorizer.claims.sub"],
  ["a Lambda", "$context.authorizer.principalId"],
  ["an IAM", "$context.identity.userArn"],
])("with %s authorizer, the access log's caller is %s", (kind, caller) => {
  const { template } = synthesize((scope) => ({ authorizer: AUTHORIZERS[kind](scope) }));
  const [{ AccessLogSettings }] = all(template, "ApiGatewayV2::Stage");
  expect(JSON.parse(AccessLogSettings.Format).caller).toBe(caller);
});

test.each(["an IAM", "an imported IAM"])("cdn with %s authorizer is refused at synth", (kind) => {
  expect(() => synthesize((scope) => ({ cdn: true, authorizer: AUTHORIZERS[kind](scope) }))).toThrow(
    "cdn with an IAM authorizer would refuse every caller",
  );
});

test("the manual's example guards every route, and has every alarm tell somebody", () => {
  const [, example] = /## An authorizer\n.*?```ts\n(.*?)```/s.exec(readFileSync("docs/deploy.md", "utf8"));
  const stack = newStack();
  const { code } = transformSync(example, { loader: "ts", format: "cjs" });
  new Function("require", "stack", code)(createRequire(import.meta.url), stack);
  const template = Template.fromStack(stack);
  template.allResourcesProperties("AWS::ApiGatewayV2::Route", { AuthorizationType: "JWT" });
  const [{ TopicArn }] = all(template, "SNS::Subscription");
  template.allResourcesProperties("AWS::CloudWatch::Alarm", { AlarmActions: [TopicArn] });
});
