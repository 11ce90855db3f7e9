import type { Response } from "../../functions/shared/http.ts";

export async function playgroundDocument(): Promise<Response> {
  return {
    statusCode: 200,
    headers: { "content-type": "text/html; charset=utf-8" },
    body: "<h1>gridjudge</h1>",
  };
}
