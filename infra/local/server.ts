import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Environment } from "../../functions/shared/settings.ts";
import { ensureTable, startDatabase } from "./database.ts";
import { startFunction } from "./functions.ts";
import { gateway } from "./gateway.ts";

const TABLE_NAME = "gridjudge-cache";

export interface ServerOptions {
  readonly port: number;
  /** Where the embedded DynamoDB keeps its files. */
  readonly dataFolder: string;
}

export interface LocalServer {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves the built handlers on loopback. It runs from `dist/infra/local`, beside what it serves. */
export async function startServer({ port, dataFolder }: ServerOptions): Promise<LocalServer> {
  const server = createServer();
  await once(server.listen(port, "127.0.0.1"), "listening");

  // With keys and a region at hand, the SDK never goes looking for them on the network.
  process.env.AWS_EC2_METADATA_DISABLED = "true";
  process.env.AWS_REGION ??= "us-east-1";
  process.env.AWS_ACCESS_KEY_ID ??= "local";
  process.env.AWS_SECRET_ACCESS_KEY ??= "local";
  const given = process.env.AWS_ENDPOINT_URL_DYNAMODB;
  const database = given ? { endpoint: given, close: async () => {} } : await startDatabase(dataFolder);
  await ensureTable(database.endpoint, TABLE_NAME);

  const settings: Environment = { TABLE_NAME, MAX_EFFORT: "deep" };
  const environment = { ...process.env, ...settings, AWS_ENDPOINT_URL_DYNAMODB: database.endpoint };
  const dist = join(__dirname, "..", "..");
  const functions = {
    game: startFunction(dist, "game", environment),
    sheet: startFunction(dist, "sheet", environment),
  };
  server.on(
    "request",
    gateway((name, event) => functions[name].run(event)),
  );

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close();
      server.closeAllConnections();
      await Promise.all([functions.game.destroy(), functions.sheet.destroy()]);
      await database.close();
    },
  };
}
