import { type Grid, type Mark, O, opponent, X } from "../grid.ts";
import type { Findings } from "./findings.ts";

/** What a search may take for granted. Each is off unless a rule set states it, which costs only speed. */
export interface Assumptions {
  /** The marks that may be played on every empty cell. */
  readonly unrestricted: readonly Mark[];
  /** One more mark never leaves its owner worse off, so no move is worse than a pass. */
  readonly marksNeverHurt: boolean;
  /** Exchanging X and O changes nothing. */
  readonly sidesAreAlike: boolean;
  /** Turning or reflecting the board changes nothing. */
  readonly isSymmetric: boolean;
}

/** How one game of k in a row differs from the others. */
export interface Definition {
  /** The marks that win with more than k in a row too. */
  readonly overlineWinners: readonly Mark[];
  /** The mark whose fouls are renju's. A board still shows its overline, and the player's shapes foresee the rest. */
  readonly black?: Mark;
  /** The only k that the game is played with, if it has one. */
  readonly k?: number;
  /** The side of its usual board, for a game that comes with no size. */
  readonly side?: number;
  /**
   * Why `mark` may not be played on the empty `cell`, or `null`. It is not asked about a move that wins, which
   * is never a foul. It may change `board.cells` if it puts them back.
   */
  readonly foul?: (
    board: Grid & { readonly rule: RuleSet },
    cell: number,
    mark: Mark,
    findings?: Findings,
  ) => string | null;
  readonly assumes?: Partial<Assumptions>;
}

export interface RuleSet extends Definition {
  /** What requests and answers call it. */
  readonly name: string;
  /** For keys: equal just when two rule sets treat X and O the same. */
  readonly id: string;
  readonly assumes: Assumptions;
  /** The same game with X and O exchanged. */
  readonly swapped: RuleSet;
}

const NO_ASSUMPTIONS: Assumptions = {
  unrestricted: [],
  marksNeverHurt: false,
  sidesAreAlike: false,
  isSymmetric: false,
};

/** The rule set in which X begins. Its `swapped` is the one in which O does. */
export function ruleSet(name: string, define: (first: Mark, second: Mark) => Definition): RuleSet {
  const begunBy = (first: Mark, id: string): Omit<RuleSet, "swapped"> => {
    const definition = define(first, opponent(first));
    return { ...definition, name, id, assumes: { ...NO_ASSUMPTIONS, ...definition.assumes } };
  };
  const rule = begunBy(X, name) as RuleSet;
  const swapped = rule.assumes.sidesAreAlike ? rule : { ...begunBy(O, `${name} swapped`), swapped: rule };
  return Object.assign(rule, { swapped });
}

/** The rule set for a board on which `mark` has been recoloured as X, or X as `mark`. */
export function recoloured(rule: RuleSet, mark: Mark): RuleSet {
  return mark === X ? rule : rule.swapped;
}

export function overlineWins(rule: RuleSet, mark: number): boolean {
  return rule.overlineWinners.includes(mark as Mark);
}

/** Whether both sides may play on every empty cell. */
export function isEveryCellLegal({ assumes: { unrestricted } }: RuleSet): boolean {
  return unrestricted.includes(X) && unrestricted.includes(O);
}
