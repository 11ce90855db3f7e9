import type { Cell } from "../../lib/index.ts";

/** Moves from the game's start. A tree of moves is kept as the lines that lead to its leaves. */
export type Line = readonly Cell[];

/** How many moves two lines have in common before they part. */
export function sharedLength(one: Line, another: Line): number {
  const fork = one.findIndex(([row, col], index) => row !== another[index]?.[0] || col !== another[index][1]);
  return fork < 0 ? one.length : fork;
}

export function startsWith(line: Line, start: Line): boolean {
  return sharedLength(start, line) === start.length;
}

/** Adds a line that a tree lacks, in the place of the one that it extends, if there is one. */
export function withLine(lines: readonly Line[], added: Line): readonly Line[] {
  if (lines.some((line) => startsWith(line, added))) return lines;
  const extended = lines.findIndex((line) => startsWith(added, line));
  return extended < 0 ? [...lines, added] : lines.with(extended, added);
}

/** As links and queries have it: `0-0,1-1`. */
export function spell(line: Line): string {
  return line.map((move) => move.join("-")).join(",");
}
