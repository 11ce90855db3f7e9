import { type Board, boardWith, O, type Rules, X } from "../../position.ts";
import { foulOf } from "../../rules/fouls.ts";
import type { WorkMeter } from "../work.ts";
import type { Side } from "./side.ts";

/** What it costs to ask the rule set about one move. */
const FOUL_WORK = 150;

/** Which moves the rule set allows, on a board that a search keeps changing. */
export class LegalMoves {
  /** Whether both sides may play on every empty cell. */
  readonly isEveryCell: boolean;
  private readonly unrestricted: readonly boolean[];
  private readonly board: Board;
  private readonly meter: WorkMeter;

  /** `owners` is the search's own array, which spells side 0 as `X` and side 1 as `O`. */
  constructor(rules: Rules, owners: Uint8Array, meter: WorkMeter) {
    this.unrestricted = ([X, O] as const).map((mark) => rules.rule.assumes.unrestricted.includes(mark));
    this.isEveryCell = !this.unrestricted.includes(false);
    this.board = boardWith(rules, owners);
    this.meter = meter;
  }

  /** Whether `side` may play on every empty cell, now and later. */
  isUnrestricted(side: Side): boolean {
    return this.unrestricted[side];
  }

  /** Whether `side` may play on the empty `cell`. */
  allows(cell: number, side: Side): boolean {
    if (this.isEveryCell || this.unrestricted[side]) return true;
    this.meter.charge(FOUL_WORK);
    return foulOf(this.board, cell, side === 0 ? X : O) === null;
  }

  /** Whether `side` has a move, on a board that is not full. If not, the game is drawn. */
  hasAny(side: Side): boolean {
    return (
      this.unrestricted[side] ||
      this.board.cells.some((owner, cell) => owner === 0 && this.allows(cell, side))
    );
  }
}
