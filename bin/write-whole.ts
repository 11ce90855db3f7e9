import { rename, rm, writeFile } from "node:fs/promises";
import type { Readable } from "node:stream";

/** Writes a file that is whole or absent, even if the disk fills or the process is killed. A draft may be left beside it. */
export async function writeWhole(file: string, content: string | Uint8Array | Readable): Promise<void> {
  const draft = `${file}.${process.pid}.draft`;
  try {
    await writeFile(draft, content, { flush: true });
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}
