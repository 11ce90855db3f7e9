import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { quote } from "../../lib/errors.ts";
import type { Verified } from "../../lib/game/certificate/index.ts";
import type { Thought } from "../../lib/game/engine/index.ts";
import manifest from "../../package.json" with { type: "json" };
import { BrainGame, Refusal } from "./game.ts";
import { Settings } from "./settings.ts";
import { answerSwap2 } from "./swap2.ts";

/** A long thought stops this often to read its input, so that `END` is obeyed within the second allowed. */
const LISTEN_EVERY_MS = 400;

/** Unwinds a thought whose answer nobody waits for any more. */
class Dismissal extends Error {}

/** Answers the manager's commands on stdin, one at a time, until `END` or the end of the input. */
export async function converse(certificate?: Verified): Promise<void> {
  const input = createInterface({ input: process.stdin });
  const brain = new Brain(certificate);
  input.on("line", (line) => {
    brain.isEnding ||= /^\s*END\s*$/i.test(line);
  });
  for await (const line of input) {
    const [, command, rest] = /^(\S*)\s*(.*)/s.exec(line.trim()) as string[];
    if (command.toUpperCase() === "END") break;
    try {
      const answer = await brain.answer(command.toUpperCase(), rest);
      if (answer !== undefined) console.log(answer);
    } catch (error) {
      if (error instanceof Dismissal) break;
      if (!(error instanceof Refusal)) throw error;
      console.log(`ERROR ${error.message}`);
    }
  }
  process.stdin.destroy();
}

type Answer = Promise<string | undefined> | string | undefined;

class Brain {
  isEnding = false;
  private readonly certificate?: Verified;
  private readonly settings = new Settings();
  private startedGame?: BrainGame;
  /** A command whose lines are being read, up to `DONE`. */
  private block?: { readonly lines: string[]; answer(lines: string[]): Answer };
  /** Whether the last command was unknown, and so may be followed by lines of its own. */
  private isLost = false;
  /** The manager's clock starts when it sends a command, which for a block is before its last line. */
  private askedAt = 0;

  constructor(certificate?: Verified) {
    this.certificate = certificate;
  }

  answer(command: string, rest: string): Answer {
    if (command === "") return;
    const { block } = this;
    if (block && command !== "DONE") return void block.lines.push(`${command} ${rest}`.trim());
    this.block = undefined;
    if (block) return block.answer(block.lines);
    if (this.isLost && /^-?\d/.test(command)) return;
    const wasLost = this.isLost;
    this.isLost = false;
    this.askedAt = performance.now();
    return wasLost && command === "DONE" ? undefined : this.obey(command, rest);
  }

  private obey(command: string, rest: string): Answer {
    switch (command) {
      case "START":
        // Yixin-Board gives both sides.
        return this.start(/[\s,]/.test(rest) ? rest : `${rest},${rest}`);
      case "RECTSTART":
        return this.start(rest);
      case "RESTART":
        this.game.setStones([]);
        return "OK";
      case "TAKEBACK":
        this.game.takeBack(rest);
        return "OK";
      case "BEGIN":
        return this.move();
      case "TURN":
        return this.move(rest);
      case "BOARD":
        return this.readBlock((lines) => {
          this.game.setStones(lines);
          return this.move();
        });
      case "YXBOARD":
        return this.readBlock((lines) => void this.game.setStones(lines));
      case "SWAP2BOARD":
        return this.readBlock((lines) =>
          this.timed((deadline) =>
            answerSwap2(this.game, lines, this.settings.rule(), deadline, (thought, until) =>
              this.ponder(thought, until),
            ),
          ),
        );
      case "INFO":
        this.settings.read(rest);
        return;
      case "ABOUT":
        return `name="gridjudge", version="${manifest.version}"`;
      default:
        this.isLost = true;
        return `UNKNOWN ${quote(command)} is not a command of this brain.`;
    }
  }

  private get game(): BrainGame {
    if (this.startedGame === undefined) throw new Refusal("Send START or RECTSTART first.");
    return this.startedGame;
  }

  private start(size: string): string {
    this.startedGame = new BrainGame(size);
    return "OK";
  }

  private readBlock(answer: (lines: string[]) => Answer): undefined {
    this.block = { lines: [], answer };
  }

  /** Answers the opponent's `turn`, if there is one. A refusal of it or of a setting leaves the board as it was. */
  private move(turn?: string): Promise<string> {
    const { game, settings, certificate } = this;
    return this.timed(async (deadline) => {
      const rule = settings.rule();
      if (turn !== undefined) game.addOpponents(turn);
      const proven = certificate && game.moveFrom(certificate, rule);
      return game.addOwn(proven ?? (await this.ponder(game.think(rule), deadline)).cell);
    });
  }

  /** Works out an answer on the clock. It is dropped if `END` comes meanwhile. */
  private async timed(work: (deadline: number) => Promise<string>): Promise<string> {
    const wasEnding = this.isEnding;
    const answer = await work(this.askedAt + this.settings.millisecondsForMove());
    await setImmediate();
    if (this.isEnding && !wasEnding) throw new Dismissal();
    this.settings.spend(performance.now() - this.askedAt);
    return answer;
  }

  private async ponder(thought: Thought, deadline: number): Promise<Thought> {
    while (
      thought.until(Math.min(deadline, performance.now() + LISTEN_EVERY_MS)) &&
      performance.now() < deadline
    ) {
      await setImmediate();
      if (!this.isEnding) continue;
      // A script that was piped in whole ends with `END` too, but still wants its answers.
      if (process.stdin.readableEnded) break;
      throw new Dismissal();
    }
    return thought;
  }
}
