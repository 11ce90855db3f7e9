import { once } from "node:events";
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { ensureTable } from "./table.ts";

const RETRY_MS = 2000;

/** The codes with which LevelDB, the embedded DynamoDB's storage, refuses what it has read. */
const DAMAGE = ["LEVEL_CORRUPTION", "LEVEL_DECODE_ERROR"];

/** A DynamoDB that holds the cache table. */
export interface Database {
  readonly endpoint: string;
  close(): Promise<void>;
}

/** Starts the embedded DynamoDB on a free loopback port, kept in `folder`. */
export async function startDatabase(dist: string, folder: string): Promise<Database> {
  await mkdir(folder, { recursive: true }).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`Cannot make the data folder ${folder} (${code}). Set GRIDJUDGE_DATA to another.`);
  });
  const worker = new Worker(join(dist, "infra", "local", "embedded.js"), { workerData: folder });
  const crashed = new Promise<NodeJS.ErrnoException>((resolve) => worker.on("error", resolve));
  const exited = new Promise((resolve) => worker.on("exit", resolve));
  const [port] = await once(worker, "message");
  const endpoint = `http://127.0.0.1:${port}`;
  await ensureTable(endpoint).catch(async () => {
    await worker.terminate();
    throw new Error(
      `Cannot open the data folder ${folder}: another gridjudge is using it, or it is read-only or damaged. ` +
        "Stop the other server, delete a damaged folder, or set GRIDJUDGE_DATA to another.",
    );
  });
  const damaged =
    `The data folder ${folder} is damaged, so answers that it held are solved afresh. ` +
    "If this comes again, stop the server and delete the folder.";
  const wasDamaged = await droppedRecords(folder);
  if (wasDamaged) console.warn(damaged);
  let closing = false;
  crashed.then(({ code = "", message }) => {
    if (closing) return;
    if (!DAMAGE.includes(code))
      console.warn(`The embedded DynamoDB has stopped (${message}). Serving without it.`);
    else if (!wasDamaged) console.warn(damaged);
  });
  return {
    endpoint,
    async close() {
      closing = true;
      worker.postMessage("close");
      await exited;
    },
  };
}

/** On opening, LevelDB drops the recent writes that it finds damaged, and tells only a log that it starts anew. */
async function droppedRecords(folder: string): Promise<boolean> {
  const log = await readFile(join(folder, "LOG"), "utf8").catch(() => "");
  return log.includes("Corruption:");
}

/** Uses the caller's own DynamoDB. If that is down, answers are only slower, so it warns and keeps trying. */
export async function joinDatabase(endpoint: string): Promise<Database> {
  let retries: NodeJS.Timeout | undefined;
  const retry = (): Promise<void> =>
    ensureTable(endpoint).then(
      () => clearInterval(retries),
      () => {},
    );
  await ensureTable(endpoint).catch(({ code, name }: NodeJS.ErrnoException) => {
    console.warn(
      `Cannot use DynamoDB at ${endpoint} (${code ?? name}). Serving without it until it answers.`,
    );
    retries = setInterval(retry, RETRY_MS);
  });
  return { endpoint, close: async () => clearInterval(retries) };
}
