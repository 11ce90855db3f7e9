import { LIMITS } from "../../lib/limits.ts";
import { SHEET_NAMES } from "../../lib/sheet/sheet.ts";
import type { Fields, LinkReader } from "../link.ts";
import { type Drawing, sheetsFrom } from "./drawing.ts";

/** A link cannot hold a second `#`, so there black is 1 and transparent is 0. */
export function drawingFields({ sheets, origin }: Drawing): Fields {
  const digits = (rows: readonly string[]): string =>
    rows.join(",").replaceAll("#", "1").replaceAll(".", "0");
  return { ...Object.fromEntries(SHEET_NAMES.map((name) => [name, digits(sheets[name])])), ...origin };
}

export function linkedDrawing(link: LinkReader): Drawing {
  const sheets = sheetsFrom((name) =>
    link
      .rows(name, /^[01]+$/, `sheet ${name.toUpperCase()}`)
      .map((row) => row.replaceAll("1", "#").replaceAll("0", ".")),
  );
  const seed = link.number("seed", 0, Number.MAX_SAFE_INTEGER);
  const size = link.number("size", 1, LIMITS.caseSize);
  return { sheets, origin: seed === undefined || size === undefined ? undefined : { seed, size } };
}
