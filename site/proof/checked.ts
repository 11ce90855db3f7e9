import { wrap } from "comlink";
import { Refusal } from "../api/refusal.ts";
import { waiting } from "../status.ts";
import type { Checked } from "./proof.ts";
import type { Checker } from "./worker.ts";

/** `worker.ts`, bundled. The build writes it in, since the page is one response. */
declare const WORKER_SCRIPT: string;

const scriptUrl = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

async function isGzip(file: Blob): Promise<boolean> {
  return String(new Uint8Array(await file.slice(0, 2).arrayBuffer())) === "31,139";
}

/** Nothing else that the page opens is gzipped, or has a field of this name. */
export async function isCertificate(file: Blob): Promise<boolean> {
  return (await isGzip(file)) || /^\s*\{[^\n]*"certificate"\s*:\s*\d/.test(await file.slice(0, 4096).text());
}

/** Throws a `Refusal` unless the certificate proves its claim. Once `signal` aborts, it throws that instead. */
export async function checked(file: Blob, signal: AbortSignal): Promise<Checked> {
  const isGzipped = await isGzip(file);
  signal.throwIfAborted();
  const worker = new Worker(scriptUrl);
  const checker = wrap<Checker>(worker);
  const closed = new Promise<null>((resolve) => worker.addEventListener("close", () => resolve(null)));
  const close = (): void => {
    worker.terminate();
    worker.dispatchEvent(new Event("close"));
  };
  const stopped = new Promise<never>((_, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.addEventListener("error", () => reject(new Error("The browser stopped the checker.")));
  });
  try {
    const checking = Promise.race([checker.check(file, isGzipped), stopped]);
    const claim = await waiting("Checking the certificate", () => checking);
    return { file, isGzipped, claim, checker, close, closed };
  } catch (error) {
    close();
    signal.throwIfAborted();
    throw new Refusal((error as Error).message, { code: "false_certificate" }, { headline: "Not proven" });
  }
}
