import type { AddressInfo } from "node:net";
import { parentPort, workerData } from "node:worker_threads";
import dynalite from "dynalite";

// The embedded DynamoDB. It has a thread of its own, because dynalite throws on any fault of its storage.
const server = dynalite({ path: workerData, createTableMs: 0 });
// It would also throw when a handler gives up on a slow call.
server.on("request", (request) => request.removeAllListeners("error"));
server.listen(0, "127.0.0.1", () => parentPort?.postMessage((server.address() as AddressInfo).port));

parentPort?.once("message", () => {
  server.close();
  server.closeAllConnections();
});
