import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { isatty } from "node:tty";
import type { Fields } from "#solvers";
import { fileError, UsageError } from "./errors.ts";

const STDIN = "-";
const NO_INPUT: Fields = {};

/** Reads the file, or stdin for `-` or no file. */
export async function readText(file: string = STDIN): Promise<string> {
  const reading = file === STDIN ? readStdin() : readFile(file);
  const bytes = await reading.catch((error) => Promise.reject(fileError("read", file, error)));
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new UsageError("The input is not UTF-8 text. Save it as UTF-8.");
  }
}

/** As `readText`, but flags alone can be a whole game, since the board is empty by default. */
export async function readGame(file: string | undefined, flagged: Fields): Promise<string | Fields> {
  if (file !== undefined || Object.keys(flagged).length === 0) return readText(file);
  if ("moves" in flagged || "board" in flagged || isatty(0)) return NO_INPUT;
  const piped = await readText();
  return piped.trim() === "" ? NO_INPUT : piped;
}

function readStdin(): Promise<Buffer> {
  if (isatty(0)) console.error("Type or paste the input, then press Ctrl-D on a line of its own.");
  return buffer(process.stdin);
}
