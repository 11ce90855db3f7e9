import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { buffer } from "node:stream/consumers";
import { CDN_SECRET_HEADER } from "../../functions/shared/settings.ts";
import { startServer } from "../support/server.ts";

const SECRET = "between the edge and the functions";
const LONGEST_URL = 8192;

/** What CloudFront sends when it answers for itself. */
export const edgeError = (status) => ({
  status,
  headers: { "content-type": "text/html", "x-cache": "Error from cloudfront" },
  body: `<!DOCTYPE HTML><HTML><BODY><H1>${status} ERROR</H1><H2>The request could not be satisfied.</H2></BODY></HTML>`,
});

/** What API Gateway sends when it answers for itself. */
export const gatewayError = (status, message) => ({
  status,
  headers: { "content-type": "application/json", "x-cache": "Error from cloudfront" },
  body: JSON.stringify({ message }),
});

/**
 * A stand-in for CloudFront, with the built server behind it and the API under `/base`. It keeps what may be
 * kept, limits URLs and sends its secret. A test can queue `replies` for the API's next calls, or spoil `secret`.
 */
export async function startEdge() {
  const origin = await startServer({ env: { CDN_SECRET: SECRET } });
  const kept = new Map();
  const edge = { reached: [], replies: [], secret: SECRET };

  async function fromOrigin(request) {
    const headers = { ...request.headers, [CDN_SECRET_HEADER]: edge.secret };
    const path = request.url.replace(/^\/base\/?/, "/");
    const call = request.pipe(forward(origin.url + path, { method: request.method, headers }));
    const [reply] = await once(call, "response");
    return { status: reply.statusCode, headers: reply.headers, body: await buffer(reply) };
  }

  async function answer(request) {
    const { url, method } = request;
    const marked = (reply, how) => ({
      ...reply,
      headers: { ...reply.headers, "x-cache": `${how} from cloudfront` },
    });
    if (url.length > LONGEST_URL) return edgeError(414);
    if (!url.startsWith("/base")) return gatewayError(404, "Not Found");
    if (method === "GET" && kept.has(url)) return marked(kept.get(url), "Hit");
    if (url.includes("/v1/")) {
      edge.reached.push(url.split("?")[0]);
      if (edge.replies.length > 0) return edge.replies.shift();
    }
    const reply = await fromOrigin(request);
    if (/public, max-age/.test(reply.headers["cache-control"])) kept.set(url, reply);
    return marked(reply, "Miss");
  }

  const server = createServer(async (request, response) => {
    const { status, headers, body } = await answer(request).catch(() => edgeError(502));
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(edge, {
    url: `http://127.0.0.1:${server.address().port}`,
    reset: () => {
      kept.clear();
      Object.assign(edge, { reached: [], replies: [], secret: SECRET });
    },
    stop: () => {
      server.close();
      return origin.stop();
    },
  });
}
