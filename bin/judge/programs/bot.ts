// Calls a bot on each line of stdin, and prints a move a line. Takes the file and the board's width.

import { readFileSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { inspect } from "node:util";
import { compileFunction } from "node:vm";

type Bot = (board: (string | null)[][]) => unknown;

function load(filename: string): Bot {
  // A bot may require its neighbours, and open files that lie beside it.
  const original = process.env.GRIDJUDGE_ORIGINAL as string;
  process.chdir(dirname(original));
  const module: { exports: Record<string, unknown> } = { exports: {} };
  const scope = {
    require: createRequire(original),
    module,
    exports: module.exports,
    __filename: original,
    __dirname: dirname(original),
  };
  const ending = "\n;return [typeof move === 'function' && move, typeof minimax === 'function' && minimax];";
  const script = compileFunction(readFileSync(filename, "utf8") + ending, Object.keys(scope), { filename });
  const [move, minimax] = script(...Object.values(scope)) ?? [];
  const candidates = [module.exports.move, move, module.exports.minimax, minimax];
  const bot = candidates.find((candidate) => typeof candidate === "function" && candidate.length <= 1);
  if (bot) return bot;
  console.error("It needs a function move(board) or minimax(board), with no other parameter.");
  process.exit(1);
}

function written(move: unknown): string {
  const { row, col } = Object(move);
  const plain = row === undefined || col === undefined ? move : [row, col];
  return inspect(plain, { breakLength: Infinity, compact: true }).replaceAll("\n", " ");
}

async function main(file: string, cols: number): Promise<void> {
  const positions = readFileSync(0, "utf8").split("\n").filter(Boolean);
  Object.defineProperty(process, "stdout", { value: process.stderr });
  // What the bot prints is only ever shown for a position that is asked alone.
  if (positions.length > 1) console.log = console.error = () => {};
  const bot = load(resolve(file));
  for (const position of positions) {
    const cells = [...position.split(" ")[0]].map((cell) => (cell === "." ? null : cell));
    const board = Array.from({ length: cells.length / cols }, () => cells.splice(0, cols));
    writeSync(1, `${written(await bot(board))}\n`);
  }
  // A timer that the bot has left would keep the process.
  process.stderr.write("", () => process.exit());
}

void main(process.argv[2], Number(process.argv[3]));
