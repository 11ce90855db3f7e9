import type { Board } from "../../../position.ts";
import type { Side } from "../../board/line-board.ts";
import type { WorkMeter } from "../../work.ts";
import { Advice } from "./advice.ts";
import { Assembly } from "./assembly.ts";
import { BitBoard } from "./bit-board.ts";
import { FourChains } from "./fours.ts";
import type { Guide } from "./guide.ts";
import { GuideLink } from "./guide-link.ts";
import { ZoneStore } from "./zone-store.ts";

/** What the parts of one side's search share. They all move on `board`, and on no other. */
export interface ThreatState {
  readonly board: BitBoard;
  readonly meter: WorkMeter;
  /** These prove. */
  readonly fours: FourChains;
  readonly zones: ZoneStore;
  readonly assembly: Assembly;
  /** This only guesses. */
  readonly advice: Advice;
}

/** In `position`, X is side 0. */
export function threatState(position: Board, attacker: Side, meter: WorkMeter, guide: Guide): ThreatState {
  const board = new BitBoard(position, attacker, meter);
  const zones = new ZoneStore(board, meter);
  return {
    board,
    meter,
    fours: new FourChains(board, meter),
    zones,
    assembly: new Assembly(board, zones, meter),
    advice: new Advice(board, new GuideLink(guide, attacker, board, meter), meter),
  };
}
