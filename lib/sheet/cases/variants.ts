import type { Draft } from "./drafts.ts";
import { pick } from "./shapes.ts";

export function swapped(draft: Draft): Draft {
  return (random, size) => {
    const { a, b, x } = draft(random, size);
    return { a: b, b: a, x };
  };
}

export function transposed(draft: Draft): Draft {
  return (random, size) => {
    const { a, b, x } = draft(random, size);
    return { a: transpose(a), b: transpose(b), x: transpose(x) };
  };
}

export function eitherSheet(draft: Draft): Draft {
  return oneOf([draft, swapped(draft)]);
}

/** The draft with either sheet in A's part, along either axis. */
export function anyWay(draft: Draft): Draft {
  return eitherSheet(oneOf([draft, transposed(draft)]));
}

function oneOf(drafts: readonly Draft[]): Draft {
  return (random, size) => pick(random, drafts)(random, size);
}

function transpose(rows: readonly string[]): string[] {
  return Array.from(rows[0], (_, col) => String.fromCharCode(...rows.map((cells) => cells.charCodeAt(col))));
}
