import { OWN } from "../../lib/game/certificate/grid.ts";
import type { Zone } from "../../lib/game/certificate/zones.ts";
import type { Result, Strategy } from "./piece.ts";

/** A win with a zone, which may serve anywhere in the proof. */
export interface Lemma {
  readonly strategy: Strategy;
  readonly zone: Zone;
  /** The marks that it builds on. Nearly every position lacks one, which is quick to see. */
  readonly ownCells: readonly number[];
}

/** Each once, though in a sweep one win often answers many replies. */
export function lemmasIn(results: readonly Result[]): Lemma[] {
  const strategies = new Map(results.map(({ strategy }) => [strategy?.reference, strategy]));
  return [...strategies.values()].flatMap((strategy) => {
    const zone = strategy?.zone;
    return zone
      ? [{ strategy, zone, ownCells: [...zone.cells.keys()].filter((cell) => zone.cells[cell] === OWN) }]
      : [];
  });
}
