import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileError } from "../errors.ts";
import { secondsOwed } from "./starvation.ts";
import type { Workspace } from "./workspace.ts";

export type CommandLine = readonly [program: string, ...args: string[]];

export interface RunOptions {
  readonly input: string | Uint8Array;
  readonly seconds: number;
  /** Gives `seconds` anew after each of the first so many lines of stdout. */
  readonly lines?: { readonly count: number; readonly onEach?: () => void };
  /** Lets a program that has been kept from the processor go on until it has had `seconds` of it. */
  readonly patient?: boolean;
  /** Throws stderr away, which is far faster for a program that writes much there. */
  readonly quiet?: boolean;
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
}

/** How a run went wrong, whatever it printed. */
export interface Fault {
  readonly cause: "wrong" | "crash" | "timeout";
  /** Completes "The solution …". */
  readonly words: string;
}

export interface Run {
  readonly fault?: Fault;
  readonly stdout: string;
  /** Its start and its end, if it is long. */
  readonly stderr: string;
  readonly seconds: number;
}

/** Several times what the largest batch of games can rightly print. */
const MOST_STDOUT = 4 * 1024 * 1024;
/** How many times its seconds a patient run may last. */
const MOST_PATIENCE = 10;
const KEPT_AT_EACH_END = { characters: 1500, lines: 15 };
/** In a group of its own, a program can be ended along with all that it started. Windows has no groups. */
const IN_GROUP = process.platform !== "win32";

/** Runs a program, with no shell. Neither it nor its children are left when this settles. */
export async function run(workspace: Workspace, command: CommandLine, options: RunOptions): Promise<Run> {
  const { interrupted } = workspace;
  interrupted.throwIfAborted();
  const started = performance.now();
  const secondsSoFar = (): number => (performance.now() - started) / 1000;
  const child = start(workspace, command, options);
  workspace.watch(groupOf(child));

  let fault: Fault | undefined;
  const stop = (): void => {
    killGroup(child);
    // A child that has left the group could hold these open for ever.
    child.stdout?.destroy();
    child.stderr?.destroy();
  };
  const stopFor = (cause: Fault["cause"], words: string): void => {
    fault ??= { cause, words };
    stop();
  };

  let stdout = "";
  let linesLeft = options.lines?.count ?? 0;
  child.stdout?.setEncoding("utf8").on("data", (text: string) => {
    stdout += text;
    for (let at = text.indexOf("\n"); at !== -1 && linesLeft > 0; at = text.indexOf("\n", at + 1)) {
      linesLeft--;
      timer.refresh();
      options.lines?.onEach?.();
    }
    if (stdout.length > MOST_STDOUT) stopFor("wrong", "printed without end, and was stopped");
  });
  let stderr = "";
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    stderr = withoutMiddle(stderr + text);
  });
  const onTime = (): void => {
    const mayWait = options.patient && secondsSoFar() < MOST_PATIENCE * options.seconds;
    const owed = mayWait ? secondsOwed(child.pid, options.seconds) : 0;
    if (owed > 0) timer = setTimeout(onTime, 1000 * owed);
    else stopFor("timeout", `did not end within ${options.seconds} s`);
  };
  let timer = setTimeout(onTime, 1000 * options.seconds);
  interrupted.addEventListener("abort", stop);
  child.once("exit", () => killGroup(child));

  try {
    const [status, signal] = await once(child, "close").catch((error) =>
      Promise.reject(fileError("start", command[0], error)),
    );
    interrupted.throwIfAborted();
    if (status !== 0) {
      fault ??= {
        cause: "crash",
        words: signal ? `crashed with ${signal}` : `crashed with status ${status}`,
      };
    }
    return { fault, stdout, stderr, seconds: secondsSoFar() };
  } finally {
    workspace.watch(undefined);
    clearTimeout(timer);
    interrupted.removeEventListener("abort", stop);
  }
}

/** Those that are not blank, without the space around them. */
export function linesIn(stdout: string): string[] {
  return stdout.match(/\S(?:.*\S)?/g) ?? [];
}

function start({ folder }: Workspace, [program, ...args]: CommandLine, options: RunOptions): ChildProcess {
  // Stdin is a file, as at the judges. Node's pipes are sockets, and opening `/dev/stdin` fails on those.
  const inputFile = join(folder, "stdin");
  writeFileSync(inputFile, options.input);
  const stdin = openSync(inputFile, "r");
  try {
    return spawn(program, args, {
      cwd: options.cwd,
      // So that the temporary files of a program that is killed go with the workspace.
      env: { ...process.env, TMPDIR: folder, ...options.env },
      stdio: [stdin, "pipe", options.quiet ? "ignore" : "pipe"],
      detached: IN_GROUP,
    });
  } catch (error) {
    throw fileError("start", program, error as NodeJS.ErrnoException);
  } finally {
    closeSync(stdin);
  }
}

/** As `process.kill` takes it. A program that could not start has none. */
function groupOf({ pid }: ChildProcess): number | undefined {
  return IN_GROUP ? pid && -pid : pid;
}

function killGroup(child: ChildProcess): void {
  const group = groupOf(child);
  try {
    if (group !== undefined) process.kill(group, "SIGKILL");
  } catch {
    // They have all ended already.
  }
}

/** A compiler's first error is at the start, and a crash's trace at the end. */
function withoutMiddle(text: string): string {
  const { characters, lines } = KEPT_AT_EACH_END;
  const head = text.slice(0, characters).split("\n", lines).join("\n");
  const tail = text.slice(-characters).split("\n").slice(-lines).join("\n");
  return head.length + tail.length + 1 >= text.length ? text : `${head}\n…\n${tail}`;
}
