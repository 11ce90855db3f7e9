import { PuzzleError } from "../../errors.ts";

/* Reads a certificate, and checks only its form. `docs/certificates.md` defines it. */

/** What a certificate says. It is all that the checker believes about the position. */
export interface Claim {
  readonly certificate: 1;
  readonly rows: number;
  readonly cols: number;
  readonly k: number;
  readonly rule: "freestyle" | "standard" | "renju";
  readonly board: string[];
  readonly first: "A" | "B";
  readonly next: "A" | "B";
  /** For `next`. */
  readonly outcome: "win" | "draw" | "loss";
  /** The moves of both players within which the winner wins. That it is the least is not claimed. */
  readonly plies: number | null;
}

/** The step on an earlier line: about the position as it is, or as a symmetry turns it. */
export type Reference = number | readonly [line: number, symmetry: number];
export type Pair = readonly [number, number];
export type Answer = readonly [cells: number[], block: number, pairs: Pair[], next: Reference | null];

export type Step =
  | readonly ["line", move: number, first: number, last: number]
  | readonly ["attack", move: number, otherwise: number, idle: Pair[], defences: Pair[]]
  | readonly ["move", move: number, next: Reference | null]
  | readonly ["replies", otherwise: number | null, replies: (readonly [number, Reference])[]]
  | readonly ["pairs", pairs: Pair[], next: Reference | null]
  | readonly ["split", cells: number[], inside: Reference, outside: Reference]
  | readonly ["blocks", answers: Answer[]]
  | readonly ["proof", symmetry: number, next: Reference | null, other: Reference | null];

export type StepOf<Kind> = Extract<Step, { 0: Kind }>;

export const MOST = {
  side: 32,
  lines: 20e6,
  lineLength: 50_000,
  height: 300,
  needs: 250,
  memory: 1e9,
} as const;

export function refuse(line: number, why: string): never {
  throw new PuzzleError("false_certificate", `Line ${line} proves nothing: ${why}.`, { line });
}

export function tooLarge(line: number, what: string): never {
  throw new PuzzleError("too_large", `Line ${line}: a certificate has ${what}.`, { line });
}

function unreadable(line: number, expected: string): never {
  throw new PuzzleError("invalid_input", `Line ${line} of the certificate is not ${expected}.`, { line });
}

type Test = (value: unknown) => boolean;

const within =
  (least: number, most: number): Test =>
  (value) =>
    Number.isInteger(value) && least <= (value as number) && (value as number) <= most;
const oneOf =
  (...values: unknown[]): Test =>
  (value) =>
    values.includes(value);
const either =
  (first: Test, second: Test): Test =>
  (value) =>
    first(value) || second(value);
const listOf =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(test);
const tuple =
  (...tests: Test[]): Test =>
  (value) =>
    Array.isArray(value) && value.length === tests.length && tests.every((test, at) => test(value[at]));

/** A certificate whose form is right. Steps are kept as text, which takes a fraction of the memory. */
export class Steps {
  readonly claim: Claim;
  /** For each line, how often later ones refer to it. */
  readonly uses: number[] = [0];
  private readonly texts: string[] = [""];
  /** For each line, the longest chain of references from it. Checking and playing recurse that deep. */
  private readonly heights: number[] = [0];

  constructor(lines: Iterable<string>) {
    let claim: Claim | undefined;
    let isStep: Test = oneOf();
    for (const text of lines) {
      const line = this.texts.push(text) - 1;
      this.uses.push(0);
      this.heights.push(0);
      if (line > MOST.lines) tooLarge(line, `at most ${MOST.lines} lines`);
      if (text.length > MOST.lineLength) tooLarge(line, `at most ${MOST.lineLength} characters on a line`);
      if (claim === undefined) {
        claim = readClaim(this.parse(1) as Claim);
        isStep = this.stepTest(claim);
      } else if (text.trim() !== "" && !isStep(this.parse(line))) unreadable(line, "a step on this board");
    }
    while (this.texts.at(-1)?.trim() === "") this.texts.pop();
    this.claim = claim ?? unreadable(1, "a claim");
    if (this.step(this.last)[0] !== "proof") unreadable(this.last, 'a "proof" step, so the end is missing');
  }

  get last(): number {
    return this.texts.length - 1;
  }

  step(line: number): Step {
    return this.parse(line) as Step;
  }

  private parse(line: number): unknown {
    try {
      return JSON.parse(this.texts[line].trim());
    } catch {
      return unreadable(line, "JSON");
    }
  }

  private stepTest({ rows, cols }: Claim): Test {
    const cell = within(0, rows * cols - 1);
    const earlier: Test = (value) => within(0, Number.MAX_VALUE)(value) && this.use(value as number);
    const reference = either(earlier, tuple(earlier, within(0, rows === cols ? 7 : 3)));
    const optional = either(oneOf(null), reference);
    const pairs = listOf((pair) => tuple(cell, cell)(pair) && (pair as Pair)[0] !== (pair as Pair)[1]);
    const tests = new Map<unknown, Test[]>([
      ["line", [cell, cell, cell]],
      ["attack", [cell, earlier, pairs, listOf(tuple(cell, earlier))]],
      ["move", [cell, optional]],
      ["replies", [either(oneOf(null), earlier), listOf(tuple(cell, reference))]],
      ["pairs", [pairs, optional]],
      ["split", [listOf(cell), reference, reference]],
      [
        "blocks",
        [
          listOf(
            tuple(
              listOf(cell),
              cell,
              pairs,
              either((line) => line === this.last, optional),
            ),
          ),
        ],
      ],
      ["proof", [within(0, 7), optional, optional]],
    ]);
    return (step) =>
      Array.isArray(step) && tests.has(step[0]) && tuple(oneOf(step[0]), ...(tests.get(step[0]) ?? []))(step);
  }

  /** A step rests only on earlier ones, so no proof goes round in a circle. */
  private use(line: number): boolean {
    if (line < 2 || line >= this.last)
      refuse(this.last, `it refers to line ${line}, which is no earlier step`);
    this.heights[this.last] = Math.max(this.heights[this.last], this.heights[line] + 1);
    if (this.heights[this.last] > MOST.height)
      tooLarge(this.last, `no chain of over ${MOST.height} references`);
    return ++this.uses[line] > 0;
  }
}

function readClaim(value: Claim | null): Claim {
  if (value?.certificate !== 1)
    unreadable(1, 'a claim with "certificate":1, the only version that is known here');
  const { certificate, rows, cols, k, rule, board, first, next, outcome, plies } = value;
  const positive = within(1, Number.MAX_SAFE_INTEGER);
  const isRow: Test = (row) => typeof row === "string" && row.length === cols && /^[XO.]*$/.test(row);
  const fields = {
    rows: positive(rows),
    cols: positive(cols),
    k: positive(k) && (rule !== "renju" || k === 5),
    rule: oneOf("freestyle", "standard", "renju")(rule),
    board: listOf(isRow)(board) && board.length === rows,
    first: oneOf("A", "B")(first),
    next: oneOf("A", "B")(next),
    outcome: oneOf("win", "draw", "loss")(outcome),
    plies: outcome === "draw" ? plies === null : positive(plies),
  };
  if (fields.rows && fields.cols && Math.max(rows, cols) > MOST.side)
    tooLarge(1, `at most ${MOST.side} cells a side`);
  for (const [name, isRight] of Object.entries(fields))
    if (!isRight) unreadable(1, `a claim: its "${name}" is wrong`);
  return { certificate, rows, cols, k, rule, board, first, next, outcome, plies };
}
