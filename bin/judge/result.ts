import { stripVTControlCharacters } from "node:util";
import { shorten } from "../../lib/errors.ts";
import { adviceOn } from "./languages/advice.ts";
import type { Fault, Run } from "./run.ts";

/** What a run of one case shows. */
export interface Miss extends Fault {
  readonly input: string;
  readonly expected: string;
  /** What the solution answered, or null if nothing. */
  readonly got: string | null;
  readonly stderr: string;
}

export interface Failure extends Miss {
  /** Says which case this is, to introduce it. */
  readonly about: string;
  /** Shows why `expected` is right. */
  readonly drawing: string;
  readonly mistake?: string;
}

export interface Result {
  readonly tried: number;
  /** The failure, or else the sentence that says what the pass is worth. */
  readonly outcome: Failure | string;
}

/** What the command prints, in each format. */
export interface Report {
  readonly json: {
    readonly passed: boolean;
    readonly tried: number;
    readonly slow?: number;
    readonly failure: object | null;
  };
  readonly text: string;
}

/** Judges the run of one case. As at the judges, only space around the answer is forgiven. */
export function missOf({ fault, stdout, stderr }: Run, input: string, expected: string): Miss | undefined {
  const answer = stdout.trim();
  if (fault === undefined && answer === expected) return undefined;
  const { cause, words } = fault ?? { cause: "wrong", words: "gave a wrong answer" };
  return { cause, words, input, expected, got: answer === "" ? null : shorten(answer), stderr };
}

export function reportOf({ tried, outcome }: Result): Report {
  if (typeof outcome === "string") return { json: { passed: true, tried, failure: null }, text: outcome };
  const { cause, words, about, input, expected, got, drawing, stderr } = outcome;
  const mistake = outcome.mistake ?? (cause === "crash" ? adviceOn(stderr) : undefined) ?? null;
  return {
    json: { passed: false, tried, failure: { cause, input, expected, got, stderr, mistake } },
    text: paragraphs([
      `The solution ${words}. ${about}`,
      input,
      `Expected: ${expected}\nGot:      ${got?.replaceAll("\n", "\\n") ?? "nothing"}`,
      drawing,
      stderr.trim() && `It also wrote:\n${stderr}`,
      mistake && `Known mistake: ${mistake}`,
    ]),
  };
}

/** Joins those that are there. Control characters go, so that what a solution printed cannot hide the report. */
export function paragraphs(texts: readonly (string | false | null | undefined)[]): string {
  const joined = texts.flatMap((text) => (text ? [text.trimEnd()] : [])).join("\n\n");
  return stripVTControlCharacters(joined).replace(/[^\P{Cc}\n\t]/gu, "");
}
