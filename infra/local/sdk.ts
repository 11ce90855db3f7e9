import { devNull } from "node:os";

/**
 * Leaves the SDK only an endpoint, a region and keys. A profile or a config file could send it to a
 * sign-in service, to a metadata address or to AWS itself.
 */
export function confineSdk(environment: NodeJS.ProcessEnv): void {
  const kept = /^AWS_(ENDPOINT_URL_DYNAMODB|REGION|ACCESS_KEY_ID|SECRET_ACCESS_KEY|SESSION_TOKEN)$/;
  for (const name of Object.keys(environment)) {
    if (name.startsWith("AWS_") && !kept.test(name)) delete environment[name];
  }
  environment.AWS_REGION ||= "us-east-1";
  environment.AWS_ACCESS_KEY_ID ||= "local";
  environment.AWS_SECRET_ACCESS_KEY ||= "local";
  environment.AWS_CONFIG_FILE = devNull;
  environment.AWS_SHARED_CREDENTIALS_FILE = devNull;
  environment.AWS_EC2_METADATA_DISABLED = "true";
  // The notice is about later releases of the SDK than the one that is bundled.
  environment.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
}
