import { devNull } from "node:os";
import fc from "fast-check";

fc.configureGlobal({ seed: Number(process.env.GRIDJUDGE_SEED ?? 1275) });

// Whatever a test forgets to point at a stand-in must fail here, and never reach AWS.
Object.assign(process.env, {
  AWS_EC2_METADATA_DISABLED: "true",
  AWS_ACCESS_KEY_ID: "local",
  AWS_SECRET_ACCESS_KEY: "local",
  AWS_REGION: "us-east-1",
  AWS_ENDPOINT_URL: "http://127.0.0.1:1",
  AWS_CONFIG_FILE: devNull,
  AWS_SHARED_CREDENTIALS_FILE: devNull,
});
delete process.env.AWS_ENDPOINT_URL_DYNAMODB;
delete process.env.AWS_PROFILE;
