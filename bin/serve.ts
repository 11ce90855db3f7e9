import { isIP } from "node:net";
import { join } from "node:path";
import * as z from "zod/mini";
import { quote } from "#solvers";
import { described } from "../lib/schema.ts";
import type { Subcommand } from "./command.ts";
import { UsageError } from "./errors.ts";

const DEFAULT_HOST = "127.0.0.1";
const DEFAULT_PORT = "3000";
const HIGHEST_PORT = 65_535;
const DEFAULT_DATA_FOLDER = ".gridjudge";

export const serve: Subcommand = {
  summary: "Run the HTTP API and the playground on this machine.",
  details: `The cache is kept in $GRIDJUDGE_DATA, or ${DEFAULT_DATA_FOLDER} without it. With
$AWS_ENDPOINT_URL_DYNAMODB set, that DynamoDB holds it instead.`,
  flags: {
    host: described(
      z.string(),
      `The IP address to listen on; 0.0.0.0 lets other machines in. Default: ${DEFAULT_HOST}.`,
    ),
    port: described(z.int(), `The port; 0 picks a free one. Default: $PORT, or ${DEFAULT_PORT}.`),
  },
  async run(flags) {
    const { PORT, GRIDJUDGE_DATA } = process.env;
    const host = readHost(flags.host);
    const port = readPort(flags.port ?? (PORT || DEFAULT_PORT));
    const stopped = stopSignal();
    // The path is computed to hide it from esbuild, which would copy even an `import()` into this bundle.
    // The server stays a bundle of its own, beside its workers, and the other commands parse no AWS code.
    const { startServer }: typeof import("../infra/local/server.ts") = require(
      join(__dirname, "../infra/local/server.js"),
    );
    const server = await startServer({ host, port, dataFolder: GRIDJUDGE_DATA || DEFAULT_DATA_FOLDER });
    console.log(`gridjudge is listening on ${server.url}
Open that in a browser, or try:
  curl -d "[[0,0],[2,0],[1,1],[2,1],[2,2]]" "${server.url}/v1/tic-tac-toe?format=text"`);
    await stopped;
    await server.close();
  },
};

/** Node would take an empty host, or a name such as "0", for every address. */
export function readHost(text: string = DEFAULT_HOST): string {
  const host = text
    .trim()
    .toLowerCase()
    .replace(/^\[(.*)\]$/, "$1");
  if (host === "localhost") return DEFAULT_HOST;
  if (isIP(host)) return host;
  throw new UsageError(`The host must be localhost or an IP address with no port, not ${quote(text)}.`);
}

function readPort(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new UsageError(`The port must be a whole number from 0 to ${HIGHEST_PORT}, not ${quote(text)}.`);
}

/** The listeners stay, because under npm one Ctrl-C arrives twice: from the terminal, and forwarded. */
function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
}
