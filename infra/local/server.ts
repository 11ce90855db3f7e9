import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Environment } from "../../functions/shared/settings.ts";
import { exposureOf, listenFailure, urlOf } from "./address.ts";
import { joinDatabase, startDatabase } from "./database.ts";
import { type LocalFunctions, startFunctions } from "./functions.ts";
import { gateway } from "./gateway.ts";
import { confineSdk } from "./sdk.ts";
import { TABLE_NAME } from "./table.ts";

export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  /** Where the embedded DynamoDB keeps its files. */
  readonly dataFolder: string;
}

export interface LocalServer {
  readonly url: string;
  close(): Promise<void>;
}

/**
 * Serves the built handlers. It runs from `dist/infra/local`, beside what it serves.
 * A start that fails leaves nothing running, and its error's message is fit to show.
 */
export async function startServer({ host, port, dataFolder }: ServerOptions): Promise<LocalServer> {
  const server = await listen(host, port);
  const stopListening = (): void => server.close().closeAllConnections();
  const starting = startBackend(dataFolder);
  server.on(
    "request",
    gateway(async (...call) => (await starting).invoke(...call)),
  );
  const backend = await starting.catch((error: unknown) => {
    stopListening();
    throw error;
  });
  const address = server.address() as AddressInfo;
  const exposure = exposureOf(address);
  if (exposure) console.warn(exposure);
  return {
    url: urlOf(address),
    close() {
      stopListening();
      return backend.close();
    },
  };
}

async function listen(host: string, port: number): Promise<Server> {
  const server = createServer();
  try {
    await once(server.listen(port, host), "listening");
    return server;
  } catch (error) {
    throw new Error(listenFailure((error as NodeJS.ErrnoException).code, host, port));
  }
}

/** Starts the two functions and their table. */
async function startBackend(dataFolder: string): Promise<LocalFunctions> {
  confineSdk(process.env);
  const dist = join(__dirname, "..", "..");
  const given = process.env.AWS_ENDPOINT_URL_DYNAMODB;
  const database = await (given ? joinDatabase(given) : startDatabase(dist, dataFolder));
  const settings: Environment = { TABLE_NAME, MAX_EFFORT: "deep" };
  const environment = { ...process.env, ...settings, AWS_ENDPOINT_URL_DYNAMODB: database.endpoint };
  const functions = startFunctions(dist, environment);
  return {
    invoke: functions.invoke,
    async close() {
      await functions.close();
      await database.close();
    },
  };
}
