// The checker runs in a worker, since a long proof would freeze the page.

import { expose } from "comlink";
import { type Claim, type Verified, verify } from "../../lib/game/certificate/index.ts";
import type { Cell } from "../../lib/index.ts";

/** A certificate shrinks about fivefold, so a file that grows far more is no certificate. */
const MOST_GROWTH = 100;
const MOST_CHARACTERS = 1e9;

let verified: Verified;

async function linesOf(file: Blob, isGzipped: boolean): Promise<string[]> {
  const bytes = isGzipped ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream();
  const reader = bytes.pipeThrough(new TextDecoderStream()).getReader();
  const read = () => reader.read().catch(() => Promise.reject(new Error("The file is damaged.")));
  // Line by line, since the whole may be longer than a string can be.
  const lines = [""];
  let room = Math.min(MOST_CHARACTERS, MOST_GROWTH * file.size + 1e6);
  for (let chunk = await read(); !chunk.done; chunk = await read()) {
    room -= chunk.value.length;
    if (room < 0) throw new Error("It is too large for a page. Check it with gridjudge verify.");
    const [rest, ...others] = chunk.value.split("\n");
    lines[lines.length - 1] += rest;
    for (const line of others) lines.push(line);
  }
  return lines;
}

const checker = {
  async check(file: Blob, isGzipped: boolean): Promise<Claim> {
    verified = verify(await linesOf(file, isGzipped));
    const { move, ...claim } = verified;
    return claim;
  },

  move: (moves: readonly Cell[]): Cell | null => verified.move(moves),

  /** The certificate's reply to each of `defences`. It gives way between them, so that a move never waits. */
  async replies(moves: readonly Cell[], defences: readonly Cell[]): Promise<(Cell | null)[]> {
    const replies = [];
    for (const defence of defences) {
      if (replies.push(verified.move([...moves, defence])) % 16 === 0)
        await new Promise((on) => setTimeout(on));
    }
    return replies;
  },
};

export type Checker = typeof checker;

expose(checker);
