import { type Board, boardWith, type Mark, O, type Rules, X } from "../../position.ts";
import { Findings } from "../../rules/findings.ts";
import { foulOf } from "../../rules/fouls.ts";
import { groundsOfRuling } from "../../rules/renju-fouls.ts";
import type { WorkMeter } from "../work.ts";
import type { Side } from "./side.ts";

/** What it costs to ask the rule set about one move, and each step of a search that this takes. */
const FOUL_WORK = 150;
const STEP_WORK = 30;

/** Which moves the rule set allows, on a board that a search keeps changing. */
export class LegalMoves {
  /** Whether both sides may play on every empty cell. */
  readonly isEveryCell: boolean;
  private readonly unrestricted: readonly boolean[];
  private readonly findings = new Findings();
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
    const { findings } = this;
    const foul = foulOf(this.board, cell, side === 0 ? X : O, findings);
    this.meter.charge(FOUL_WORK + STEP_WORK * findings.steps);
    findings.steps = 0;
    findings.forget();
    return foul === null;
  }

  /** Under renju: where a mark could make Black's `cell` legal, or one of White's could make it a foul. */
  groundsOf(cell: number): number[] {
    const grounds = [...groundsOfRuling(this.board, cell, this.board.rule.black as Mark)];
    this.meter.charge(FOUL_WORK + STEP_WORK * grounds.length);
    return grounds;
  }

  /** Whether `side` has a move, on a board that is not full. If not, the game is drawn. */
  hasAny(side: Side): boolean {
    return (
      this.unrestricted[side] ||
      this.board.cells.some((owner, cell) => owner === 0 && this.allows(cell, side))
    );
  }
}
