// The list of requests is drawn from what is on screen, and not from what was sent last.

import { copyOnClick, find, fromTemplate } from "../dom.ts";
import { curlCommand } from "./curl.ts";
import { apiUrl, keyOf, type Reply, type Request } from "./request.ts";

/** How far a request has got. One that was cancelled counts as never sent. */
export type Progress = Reply | "Waiting for the answer" | "No answer" | undefined;

const MOST_REMEMBERED = 128;
const LONGEST_SHOWN = 20_000;

const CACHE_WORDS: Readonly<Record<string, string>> = {
  "detail=memory": "Cache hit: memory",
  "detail=dynamodb": "Cache hit: DynamoDB",
  stored: "Cache miss: solved, stored",
  "detail=unavailable": "Cache miss: solved, not stored",
};

const progressOf = new Map<string, Progress>();
let listed = new Map<string, HTMLElement>();

export function logRequest(request: Request, progress: Progress): void {
  const key = keyOf(request);
  const [oldest] = progressOf.keys();
  if (!progressOf.delete(key) && progressOf.size === MOST_REMEMBERED) progressOf.delete(oldest);
  progressOf.set(
    key,
    typeof progress === "object" ? { ...progress, text: abridged(progress.text) } : progress,
  );
  const item = listed.get(key);
  if (item) showProgress(item, progressOf.get(key));
}

export function wasSent(request: Request): boolean {
  return progressOf.get(keyOf(request)) !== undefined;
}

/** Lists requests as curl commands, each with its reply if it has one. */
export function showRequests(...requests: (Request | undefined)[]): void {
  const before = listed;
  listed = new Map();
  for (const request of requests.filter((each) => each !== undefined)) {
    const key = keyOf(request);
    listed.set(key, before.get(key) ?? itemOf(request));
  }
  const [list, items] = [find("#calls"), [...listed.values()]];
  const isSame = items.length === before.size && items.every((item, index) => item === list.children[index]);
  if (!isSame) list.replaceChildren(...items);
}

function itemOf(request: Request): HTMLElement {
  const item = fromTemplate("#call");
  const command = curlCommand(apiUrl(request.path), request.body);
  find(".curl", item).textContent = abridged(command);
  copyOnClick(find("button", item), () => command);
  showProgress(item, progressOf.get(keyOf(request)));
  return item;
}

function showProgress(item: HTMLElement, progress: Progress): void {
  const words = typeof progress === "object" ? cacheWords(progress.headers) : (progress ?? "Not sent");
  find(".cache", item).textContent = words;
  find(".cache", item).classList.toggle("hit", words.startsWith("Cache hit"));
  find("details", item).hidden = typeof progress !== "object";
  if (typeof progress !== "object") return;
  find("summary", item).textContent = `HTTP ${progress.status} in ${Math.round(progress.milliseconds)} ms`;
  find(".reply", item).textContent = progress.text;
}

function cacheWords(headers: Headers): string {
  // A CDN repeats the `Cache-Status` of the reply that it kept. A `RefreshHit` was kept too, and revalidated.
  if (headers.get("x-cache")?.includes("Hit")) return "Cache hit: CDN";
  return CACHE_WORDS[headers.get("cache-status")?.split("; ").at(-1) ?? ""] ?? "Not cached";
}

/** Laying out megabytes of text would freeze the page. */
function abridged(text: string): string {
  const left = text.length - LONGEST_SHOWN;
  return left > 0 ? `${text.slice(0, LONGEST_SHOWN)}\n… and ${left} more characters` : text;
}
