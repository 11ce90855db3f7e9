import { shorten } from "../../../lib/errors.ts";
import type { Cell } from "../../../lib/index.ts";
import { type Fault, linesIn, type Run } from "../run.ts";
import { runPatiently, type Solution } from "../solution.ts";
import type { Game, Position } from "./game.ts";

/** A cell, which need not be free or on the board; or else the text, if it names none. */
export type Answer = Cell | string;

/** A run that went wrong, and the position to blame. */
export interface Breakdown {
  readonly position: Position;
  readonly fault: Fault;
  readonly stderr: string;
  /** It answers this position in a process of its own. */
  readonly onlyInCompany: boolean;
}

const PIECES = 16;
/** One or two whole numbers, bare or as a language prints a tuple or a list. */
const NUMBERS = /^[\s[("']*(-?\d{1,9})(?:[\s,"']+(-?\d{1,9}))?[\s\]),"']*$/;

/** Puts positions to the bot, many to a process. A run that goes wrong is split until one is to blame. */
export class Asker {
  constructor(
    private readonly game: Game,
    private readonly solution: Solution,
    private readonly seconds: number,
  ) {}

  async ask(positions: readonly Position[], onAnswer?: () => void): Promise<Answer[] | Breakdown> {
    if (positions.length === 1) {
      const { answer, fault, stderr } = await this.askAlone(positions[0]);
      return fault ? { position: positions[0], fault, stderr, onlyInCompany: false } : [answer];
    }
    const run = await this.run(positions, this.seconds, onAnswer);
    return this.answersIn(run, positions.length) ?? this.askInPieces(positions, run);
  }

  /** This is the only way to get what the bot prints. */
  async askAlone(position: Position): Promise<{ answer: Answer; fault?: Fault; stderr: string }> {
    const run = await runPatiently(this.solution, { input: lineFor(position), seconds: this.seconds });
    const [answer] = this.answersIn(run, 1) ?? [];
    if (answer !== undefined) return { answer, stderr: run.stderr };
    return { answer: shorten(run.stdout.trim()), fault: run.fault, stderr: run.stderr };
  }

  private async askInPieces(positions: readonly Position[], failed: Run): Promise<Answer[] | Breakdown> {
    const started = performance.now();
    // A fault tends to come just where the answers stop, unless the bot holds them back in a buffer.
    const suspect = positions[Math.min(linesIn(failed.stdout).length, positions.length - 1)];
    const alone = await this.ask([suspect]);
    if (!Array.isArray(alone)) return alone;

    const answers: Answer[] = [];
    const size = Math.ceil(positions.length / PIECES);
    for (let from = 0; from < positions.length; from += size) {
      const piece = await this.ask(positions.slice(from, from + size));
      if (!Array.isArray(piece)) return piece;
      answers.push(...piece);
    }
    // Every piece was answered. Either the bot was slow with its buffer, or it fails only in the long run.
    const ample = Math.ceil(2 * (this.seconds + (performance.now() - started) / 1000));
    const { fault, stderr } = failed.fault?.cause === "timeout" ? await this.run(positions, ample) : failed;
    return fault ? { position: suspect, fault, stderr, onlyInCompany: true } : answers;
  }

  private run(positions: readonly Position[], seconds: number, onAnswer?: () => void): Promise<Run> {
    const input = positions.map(lineFor).join("");
    return this.solution({ input, seconds, lines: { count: positions.length, onEach: onAnswer } });
  }

  /** A crash after the last answer is forgiven: that is how a loop round `input()` meets the end of its input. */
  private answersIn(run: Run, count: number): Answer[] | undefined {
    const answers = linesIn(run.stdout).map((line) => this.read(line));
    const isSound = run.fault === undefined || (run.fault.cause === "crash" && answers.every(Array.isArray));
    return isSound && answers.length === count ? answers : undefined;
  }

  private read(line: string): Answer {
    const [, first, second] = NUMBERS.exec(line) ?? [];
    if (second !== undefined) return [Number(first), Number(second)];
    const [index, { rows, cols }] = [Number(first), this.game];
    return index >= 0 && index < rows * cols ? [Math.floor(index / cols), index % cols] : shorten(line);
  }
}

const lineFor = ({ cells, turn }: Position): string => `${cells} ${turn}\n`;
