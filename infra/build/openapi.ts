import type { Response } from "../../functions/shared/http.ts";

export async function openApiDocument(): Promise<Response> {
  return { statusCode: 200, headers: { "content-type": "application/json" }, body: "{}" };
}
