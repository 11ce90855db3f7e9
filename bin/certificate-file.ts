import { readFile, realpath, stat } from "node:fs/promises";
import { Readable } from "node:stream";
import { promisify } from "node:util";
import { createGzip, gunzip } from "node:zlib";
import { PuzzleError } from "#solvers";
import { fileError, UsageError } from "./errors.ts";
import { writeWhole } from "./write-whole.ts";

/** A certificate shrinks about fivefold. A file that grows far more is refused before it is unpacked. */
const MOST_GROWTH = 100;
const MOST_BYTES = 2e9;
const LINE_END = 10;
const BLOCK_LINES = 2000;

/** The lines of a certificate, gzipped or not. */
export async function readCertificate(file: string): Promise<Iterable<string>> {
  const bytes = await readFile(file).catch((error) => Promise.reject(fileError("read", file, error)));
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return linesOf(bytes);
  const maxOutputLength = Math.min(MOST_BYTES, MOST_GROWTH * bytes.length + 1e6);
  try {
    return linesOf(await promisify(gunzip)(bytes, { maxOutputLength }));
  } catch (error) {
    if (error instanceof RangeError) {
      throw new PuzzleError(
        "too_large",
        `Unpacked, a certificate is at most ${MOST_GROWTH} times its size, and 2 GB.`,
      );
    }
    throw new PuzzleError(
      "invalid_input",
      `${JSON.stringify(file)} is a damaged gzip file: ${(error as Error).message}.`,
    );
  }
}

/** Where a certificate for `--out` goes. It takes the place of what is there, which therefore must be a plain file. */
export async function placeFor(out: string): Promise<string> {
  const found = await stat(out).catch(() => undefined);
  if (out === "" || found?.isFile() === false)
    throw new UsageError(`--out must name a file, which ${JSON.stringify(out)} is not.`);
  return found ? realpath(out) : out;
}

/** The file is whole or absent, whenever the command is stopped. It is gzipped if its name ends in `.gz`. */
export async function writeCertificate(file: string, lines: readonly string[]): Promise<void> {
  const text = Readable.from(blocksOf(lines));
  const bytes = /\.gz$/i.test(file) ? text.pipe(createGzip()) : text;
  await writeWhole(await placeFor(file), bytes).catch((error) =>
    Promise.reject(fileError("write", file, error)),
  );
}

/** The whole would double the memory that a long proof takes. */
function* blocksOf(lines: readonly string[]): Generator<string> {
  for (let at = 0; at < lines.length; at += BLOCK_LINES)
    yield `${lines.slice(at, at + BLOCK_LINES).join("\n")}\n`;
}

/** One by one, since the whole may be longer than a string can be. */
function* linesOf(bytes: Buffer): Generator<string> {
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf(LINE_END, start) + 1 || bytes.length;
    // The checker refuses a line long before this cuts it.
    yield bytes.toString("utf8", start, Math.min(end, start + 1e7));
    start = end;
  }
}
