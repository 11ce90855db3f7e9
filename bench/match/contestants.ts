import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { type Cell, type MoveRequest, referee } from "../../lib/index.ts";
import { seededRandom } from "../../lib/random.ts";

export interface Opening {
  readonly rows: number;
  readonly cols: number;
  readonly k: number;
  readonly rule?: MoveRequest["rule"];
  readonly overline?: boolean;
  readonly moves: Cell[];
}

export interface Contestant {
  newGame(opening: Opening): Promise<void>;
  /** Settles when it can be asked for a move. The wait is not on its clock. */
  ready?(): Promise<void>;
  /** The next move of the game that has gone so far. */
  move(game: Opening, seed: number): Promise<Cell>;
  leave(): void;
}

/** The built library, with settings such as `level=6` or `effort=quick`. `timeMs` is one too. */
export function ourselves(settings: string): Contestant {
  const { chooseMove }: typeof import("../../lib/index.ts") = createRequire(import.meta.url)("gridjudge");
  const { timeMs, ...fields } = Object.fromEntries(new URLSearchParams(settings));
  const options = timeMs === undefined ? undefined : { timeMs: Number(timeMs) };
  return {
    async newGame() {},
    move: async (game, seed) =>
      chooseMove({ ...game, ...(fields as MoveRequest), seed }, options).move as Cell,
    leave() {},
  };
}

const RULE_NUMBERS = { freestyle: 0, standard: 1, renju: 4 } as const;

/** Some programs miss a command that follows their last answer too soon, so each is asked this often until it hears. */
const KNOCK_EVERY_MS = 20;

/** A program that speaks the Gomocup protocol. `info` is sent before each game, as in `timeout_turn 100`. */
export async function program(command: string, info: readonly string[]): Promise<Contestant> {
  const [file, ...args] = command.trim().split(/\s+/);
  const child = spawn(file, args, { stdio: ["pipe", "pipe", "inherit"] });
  await once(child, "spawn");
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let isFirstMove = true;

  /** An `ABOUT` may be answered late, so that answer is passed over unless it is the one `expected`. */
  async function ask(commands: string[], expected: RegExp): Promise<string[]> {
    child.stdin.write(`${commands.join("\r\n")}\r\n`);
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const answer = expected.exec(line.value);
      if (answer !== null) return answer;
      if (!/^(MESSAGE|DEBUG|name=)/.test(line.value))
        throw new Error(`${file} answered ${JSON.stringify(line.value)}.`);
    }
    throw new Error(`${file} has ended.`);
  }

  async function ready(): Promise<void> {
    const knocking = setInterval(() => child.stdin.write("ABOUT\r\n"), KNOCK_EVERY_MS);
    await ask(["ABOUT"], /^name=/).finally(() => clearInterval(knocking));
  }

  return {
    async newGame({ rows, cols, k, overline = true, rule = overline ? "freestyle" : "standard" }) {
      if (k !== 5) throw new Error("The Gomocup protocol has only five in a row.");
      const settings = [...info, `rule ${RULE_NUMBERS[rule]}`].map((setting) => `INFO ${setting}`);
      await ready();
      await ask([...settings, rows === cols ? `START ${rows}` : `RECTSTART ${cols},${rows}`], /^OK/);
      isFirstMove = true;
    },
    ready,
    async move({ moves }) {
      const stones = moves.map(([row, col], ply) => `${col},${row},${1 + ((moves.length - ply) % 2)}`);
      const commands = isFirstMove ? ["BOARD", ...stones, "DONE"] : [`TURN ${moves.at(-1)?.toReversed()}`];
      isFirstMove = false;
      const [, col, row] = await ask(commands, /^(\d+),(\d+)/);
      return [Number(row), Number(col)];
    },
    leave: () => child.stdin.end("END\r\n"),
  };
}

/** A contestant whose first `count` moves of each game are seeded and random, within three cells of a mark. */
export function withRandomStart(contestant: Contestant, count: number): Contestant {
  let left = 0;
  return {
    ...contestant,
    newGame(opening) {
      left = count;
      return contestant.newGame(opening);
    },
    async move(game, seed) {
      if (left-- <= 0) return contestant.move(game, seed);
      const { legalMoves } = referee(game);
      const near = legalMoves.filter(([row, col]) =>
        game.moves.some((mark) => Math.max(Math.abs(mark[0] - row), Math.abs(mark[1] - col)) <= 3),
      );
      const cells = near.length > 0 ? near : legalMoves;
      return cells[seededRandom([seed, game.moves.length])(cells.length)];
    },
  };
}
