import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import dynalite from "dynalite";
import { onTestFinished } from "vitest";
import { ensureTable, TABLE_NAME } from "../../../infra/local/table.ts";

/** Listens on loopback until the test ends, and gives the server's URL. */
export async function listen(server, port = 0) {
  await once(server.listen(port, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

export const READ = "BatchGetItem";
export const WRITE = "BatchWriteItem";

/**
 * An empty cache table in dynalite, behind a proxy that notes every call. While `fault` is set, it answers
 * in the table's place: it gets `{ action, entries, response, reply, forward }`.
 */
export async function startTable() {
  const database = await listen(dynalite({ createTableMs: 0 }));
  await ensureTable(database);
  const send = async (action, input) => {
    const headers = {
      "content-type": "application/x-amz-json-1.0",
      "x-amz-target": `DynamoDB_20120810.${action}`,
      "x-amz-date": "20000101T000000Z",
      authorization: "AWS4-HMAC-SHA256 Credential=local, SignedHeaders=host, Signature=unchecked",
    };
    const response = await fetch(database, { method: "POST", headers, body: JSON.stringify(input) });
    return { status: response.status, output: await response.json() };
  };

  const proxy = createServer(async (request, response) => {
    const action = request.headers["x-amz-target"].split(".")[1];
    const given = (await json(request)).RequestItems[TABLE_NAME];
    const entries = action === READ ? given.Keys : given;
    table.calls.push({ action, size: entries.length });
    const reply = (status, output) =>
      response.writeHead(status).end(typeof output === "string" ? output : JSON.stringify(output));
    const listed = (some) => ({ [TABLE_NAME]: action === READ ? { Keys: some } : some });
    /** Passes on the first `count` entries, and hands the rest back as unprocessed. */
    const forward = async (count = entries.length) => {
      const { status, output } =
        count > 0
          ? await send(action, { RequestItems: listed(entries.slice(0, count)) })
          : { status: 200, output: { Responses: {} } };
      const unprocessed = action === READ ? "UnprocessedKeys" : "UnprocessedItems";
      reply(
        status,
        count < entries.length ? { ...output, [unprocessed]: listed(entries.slice(count)) } : output,
      );
    };
    if (table.fault) table.fault({ action, entries, response, reply, forward });
    else forward();
  });

  const table = {
    endpoint: await listen(proxy),
    fault: undefined,
    calls: [],
    /** How many entries each call of one kind has carried. */
    sizes: (kind) => table.calls.filter(({ action }) => action === kind).map(({ size }) => size),
    items: async () => (await send("Scan", { TableName: TABLE_NAME })).output.Items,
    put: (Item) => send("PutItem", { TableName: TABLE_NAME, Item }),
  };
  return table;
}
