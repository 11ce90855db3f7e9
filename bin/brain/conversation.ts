import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { quote } from "../../lib/errors.ts";
import manifest from "../../package.json" with { type: "json" };
import { BrainGame, Refusal } from "./game.ts";
import { Settings } from "./settings.ts";

/** A long thought stops this often to read its input, so that `END` is obeyed within the second allowed. */
const LISTEN_EVERY_MS = 400;

/** Answers the manager's commands on stdin, one at a time, until `END` or the end of the input. */
export async function converse(): Promise<void> {
  const input = createInterface({ input: process.stdin });
  const brain = new Brain();
  input.on("line", (line) => {
    brain.isEnding ||= /^\s*END\s*$/i.test(line);
  });
  for await (const line of input) {
    const [, command, rest] = /^(\S*)\s*(.*)/s.exec(line.trim()) as string[];
    if (command.toUpperCase() === "END") break;
    const answer = await brain.answer(command.toUpperCase(), rest).catch((error) => {
      if (error instanceof Refusal) return `ERROR ${error.message}`;
      throw error;
    });
    if (answer !== undefined) console.log(answer);
  }
  process.stdin.destroy();
}

class Brain {
  isEnding = false;
  private readonly settings = new Settings();
  private startedGame?: BrainGame;
  /** The lines of a `BOARD` command, while it is being read. */
  private boardLines?: string[];
  /** The manager's clock starts when it sends a command, which for `BOARD` is before its last line. */
  private askedAt = 0;

  async answer(command: string, rest: string): Promise<string | undefined> {
    if (command === "") return;
    if (this.boardLines) return this.readBoard(this.boardLines, `${command}${rest}`);
    this.askedAt = performance.now();
    switch (command) {
      case "START":
        return this.start(`${rest},${rest}`);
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
        this.boardLines = [];
        return;
      case "INFO":
        this.settings.read(rest);
        return;
      case "ABOUT":
        return `name="gridjudge", version="${manifest.version}"`;
      default:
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

  private async readBoard(lines: string[], line: string): Promise<string | undefined> {
    if (line !== "DONE") {
      lines.push(line);
      return;
    }
    this.boardLines = undefined;
    this.game.setStones(lines);
    return this.move();
  }

  /** Answers the opponent's `turn`, if there is one. A refusal leaves the board as it was. */
  private async move(turn?: string): Promise<string> {
    const { game, settings } = this;
    const deadline = this.askedAt + settings.millisecondsForMove();
    const rule = settings.rule();
    if (turn !== undefined) game.addOpponents(turn);
    const thought = game.think(rule);
    const next = (): number => Math.min(deadline, performance.now() + LISTEN_EVERY_MS);
    while (thought.until(next()) && performance.now() < deadline && !this.isEnding) await setImmediate();
    settings.spend(performance.now() - this.askedAt);
    return game.addOwn(thought.cell);
  }
}
