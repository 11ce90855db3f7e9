import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { build } from "esbuild";
import type { Reply } from "../../functions/shared/http.ts";

const SITE = "site";

async function bundled(entry: string, define?: Record<string, string>): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [`${SITE}/${entry}`],
    bundle: true,
    define,
    format: "iife",
    minify: true,
    write: false,
    logLevel: "warning",
  });
  return outputFiles[0].text;
}

function hashSource(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

/** The whole playground in one response, which may run only its own script and call only its own origin. */
export async function playgroundDocument(): Promise<Reply> {
  const worker = await bundled("proof/worker.ts");
  const [page, script, style] = await Promise.all([
    readFile(`${SITE}/index.html`, "utf8"),
    bundled("main.ts", { WORKER_SCRIPT: JSON.stringify(worker) }),
    bundled("styles/index.css"),
  ]);
  const policy = [
    "default-src 'none'",
    `script-src ${hashSource(script)}`,
    `style-src ${hashSource(style)}`,
    "connect-src 'self'",
    // The checker of certificates, which only that script can start.
    "worker-src blob:",
    // The icon, and the picture of sheets too large to draw on.
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ];
  return {
    statusCode: 200,
    headers: { "content-type": "text/html; charset=utf-8", "content-security-policy": policy.join("; ") },
    // A function, because `replace` would expand each `$&` in a string of minified code.
    body: page.replace(
      "</head>",
      () => `<style>${style}</style><script type="module">${script}</script></head>`,
    ),
  };
}
