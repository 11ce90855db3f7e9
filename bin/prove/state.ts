import { createHash } from "node:crypto";
import { mkdir, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import type { Piece } from "../../lib/game/engine/index.ts";
import { boardKey, type Position, playerOf } from "../../lib/game/position.ts";
import { pieceName } from "../../lib/game/proof/piece.ts";
import { fileError, UsageError } from "../errors.ts";
import { writeWhole } from "../write-whole.ts";
import type { Task } from "./piece.ts";

/*
 * The state of a long proof is a folder: a header that names the position, and a file for each finished piece. Each
 * file is whole or absent, and says what it is about, so any of them in any order are a state to go on from.
 */

const FORMAT = 1;
const HEADER = "position.json";
const PIECE = /^[0-9a-f]{32}\.json\.gz$/;

/** Makes the folder, or checks that it is about this position. Returns the names of its pieces. */
export async function openState(folder: string, position: Position): Promise<string[]> {
  const header = `${JSON.stringify({ format: FORMAT, position: boardKey(position), next: playerOf(position.turn) })}\n`;
  const fail = (error: Error): never => {
    throw fileError("write", folder, error);
  };
  await mkdir(folder).catch((error) => error.code === "EEXIST" || fail(error));
  const names = await readdir(folder).catch(fail);
  // A run that was killed as it wrote the header leaves only that file's draft.
  if (names.every((name) => name.startsWith(`${HEADER}.`)))
    await writeWhole(join(folder, HEADER), header).catch(fail);
  if ((await readFile(join(folder, HEADER), "utf8").catch(() => "")) !== header) {
    throw new UsageError(
      `${JSON.stringify(folder)} does not hold work on this position in format ${FORMAT}. Remove it, or give another --out.`,
    );
  }
  return names.filter((name) => PIECE.test(name));
}

export function nameOf(task: Task): string {
  return `${createHash("sha256")
    .update(`${task.player} ${pieceName(task)}`)
    .update(task.board)
    .digest("hex")
    .slice(0, 32)}.json.gz`;
}

export function pieceFile(task: Task, piece: Piece): Uint8Array {
  return gzipSync(JSON.stringify([{ ...task, board: [...task.board] }, piece]), { level: 1 });
}

export async function savePiece(folder: string, task: Task, file: Uint8Array): Promise<void> {
  await writeWhole(join(folder, nameOf(task)), file).catch((error) =>
    Promise.reject(fileError("write", folder, error)),
  );
}

export async function loadPiece(folder: string, name: string): Promise<[Task, Piece]> {
  const [task, piece] = JSON.parse(gunzipSync(await readFile(join(folder, name))).toString());
  return [{ ...task, board: Uint8Array.from(task.board) }, piece];
}
