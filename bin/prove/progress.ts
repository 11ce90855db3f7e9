import { cellName } from "../../lib/game/notation.ts";
import { cellAt } from "../../lib/game/position.ts";
import type { SearchQuestion } from "../../lib/game/question.ts";
import type { Goal } from "./goals.ts";
import type { Step } from "./tree.ts";
import type { Done } from "./worker.ts";

/** A terminal's line is drawn anew every second. Elsewhere a line is added every minute. */
const EVERY_MS = { terminal: 1000, elsewhere: 60_000 };

/** Tells on stderr how a long proof stands. */
export class Progress {
  private readonly question: SearchQuestion;
  private readonly began = performance.now();
  private readonly timer: NodeJS.Timeout;
  private pieces = 0;
  private settled = 0;
  private work = 0;
  private standing = "starting";

  constructor(question: SearchQuestion) {
    this.question = question;
    this.timer = setInterval(
      () => this.print(),
      process.stderr.isTTY ? EVERY_MS.terminal : EVERY_MS.elsewhere,
    ).unref();
  }

  private get summary(): string {
    const seconds = Math.round((performance.now() - this.began) / 1000);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    return `${time} pieces ${this.pieces}, billion units ${(this.work / 1e9).toFixed(1)}, settled ${this.settled}`;
  }

  count({ results, work }: Done): void {
    this.pieces++;
    this.work += work;
    this.settled += results.filter(({ strategy }) => strategy).length;
  }

  show({ outcome }: Goal, steps: readonly Step[]): void {
    const { position, source } = this.question;
    const open = steps.reduce((sum, { task }) => sum + Math.max(1, task.cells.length), 0);
    const notation = { ...position, lettered: true };
    const line = (steps[0]?.line ?? []).map((cell) =>
      cellName(notation, cellAt(source[cell], position.cols)),
    );
    this.standing = `open ${open} for a ${outcome}${line.length > 0 ? `; at ${line.join(" ")}` : ""}`;
  }

  /** Leaves the totals in place of the terminal's line, if the position was split. */
  end(): void {
    clearInterval(this.timer);
    if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
    if (this.pieces > 0) console.error(this.summary);
  }

  private print(): void {
    const { stderr } = process;
    const text = `${this.summary}, ${this.standing}`;
    stderr.write(stderr.isTTY ? `\r\x1b[K${text.slice(0, (stderr.columns || 80) - 1)}` : `${text}\n`);
  }
}
