import { LRUCache } from "lru-cache";
import type { Report } from "../report.ts";
import type { Settings } from "../settings.ts";
import { decodeItem, encodeItem, idOf } from "./item.ts";
import { Table } from "./table.ts";

const MEMORY_BYTES = 16 * 1024 * 1024;
/** An entry's id and bookkeeping. */
const ENTRY_OVERHEAD_BYTES = 200;

/** Solutions as JSON, by id. */
export type Solutions = Map<string, string>;

/** A small memory in front of the table. Neither call throws. */
export class Cache {
  private readonly memory: LRUCache<string, string>;
  private readonly table: Table;
  private readonly ttlSeconds: number;

  constructor({ tableName, cacheTtlSeconds }: Settings) {
    this.table = new Table(tableName);
    this.ttlSeconds = cacheTtlSeconds;
    this.memory = new LRUCache({
      maxSize: MEMORY_BYTES,
      sizeCalculation: (json) => json.length + ENTRY_OVERHEAD_BYTES,
      ttl: cacheTtlSeconds * 1000,
      ttlResolution: 0,
    });
  }

  async find(ids: ReadonlySet<string>, report: Report): Promise<Solutions> {
    const found: Solutions = new Map();
    const missing: string[] = [];
    for (const id of ids) {
      const json = this.memory.get(id);
      if (json === undefined) missing.push(id);
      else found.set(id, json);
    }
    report.memoryHits = found.size;
    if (missing.length === 0) return found;

    const start = performance.now();
    for (const item of await this.table.read(missing, report.cacheErrors)) {
      const json = decodeItem(item);
      if (json === undefined || !ids.has(idOf(item))) continue;
      found.set(idOf(item), json);
      this.memory.set(idOf(item), json);
    }
    report.tableHits = found.size - report.memoryHits;
    report.misses = ids.size - found.size;
    report.cacheMs += performance.now() - start;
    return found;
  }

  async store(solutions: Solutions, report: Report): Promise<void> {
    if (solutions.size === 0) return;
    const start = performance.now();
    for (const [id, json] of solutions) this.memory.set(id, json);
    const items = Array.from(solutions, ([id, json]) => encodeItem(id, json, this.ttlSeconds));
    report.stored = await this.table.write(items, report.cacheErrors);
    report.cacheMs += performance.now() - start;
  }
}
