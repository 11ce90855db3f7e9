import { rm } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Argument } from "commander";
import * as z from "zod/mini";
import { formatsOf, proofPuzzle, readFormat, readParameters, render } from "#solvers";
import { parameterSchemas } from "../../infra/build/parameter-schemas.ts";
import { verify } from "../../lib/game/certificate/index.ts";
import type { ProofQuestion } from "../../lib/game/proof/index.ts";
import { described } from "../../lib/schema.ts";
import { placeFor, writeCertificate } from "../certificate-file.ts";
import type { Flags, Subcommand } from "../command.ts";
import { UsageError } from "../errors.ts";
import { readGame } from "../input.ts";
import { provenText } from "../verify.ts";
import { Deployment } from "./deployment.ts";
import { proveInPieces } from "./long.ts";
import { Progress } from "./progress.ts";
import { openState } from "./state.ts";

const NOT_PROVEN = 3;
const API_JOBS = 8;
const MOST_JOBS = 1000;
/** A timer holds no more. */
const MOST_MINUTES = 30_000;

const { piece: _, ...parameters } = proofPuzzle.parameters;

export const prove: Subcommand = {
  summary: "Prove a position's outcome, and write a certificate of it.",
  details: `With --out and no --effort it works until the position is settled. Its state is
in the folder OUT.work, so it can be stopped, and the same command goes on.
The status is 3 if nothing is proven.`,
  operands: [
    new Argument(
      "[file]",
      `${proofPuzzle.manual.textForm} Or a JSON request. Without it, or with -, stdin is read.`,
    ),
  ],
  flags: {
    ...parameterSchemas(proofPuzzle.schemas.request, parameters),
    out: described(z.string(), "Where to write the certificate. It is gzipped if the name ends in .gz."),
    format: described(
      z.enum(formatsOf(proofPuzzle)),
      "Print the variations in this form, as is done without --out.",
    ),
    jobs: described(
      z.int(),
      `How many pieces to work on at once: by default one for each core, or ${API_JOBS} with --api.`,
    ),
    api: described(
      z.string(),
      "The URL of a deployment that solves the pieces. GRIDJUDGE_AUTHORIZATION is sent if it is set.",
    ),
    minutes: described(z.number(), "Stop after so long, and keep the work."),
  },
  async run({ out, format, jobs, api, minutes, ...flags }, [file]) {
    const shown = readFormat(format ?? "text", formatsOf(proofPuzzle));
    const defaults = readParameters(parameters, Object.entries(flags));
    const question = proofPuzzle.read(await readGame(file, defaults), { defaults });
    if (out !== undefined) await placeFor(out);
    const isLong = out !== undefined && !question.namesEffort;
    if (isLong && format !== undefined)
      throw new UsageError(
        "A long proof has no variations to print. With --out and --format, give --effort too.",
      );
    if (!isLong && (jobs ?? api ?? minutes) !== undefined) {
      throw new UsageError(
        "--jobs, --api and --minutes are for a long proof, which takes --out and no effort.",
      );
    }
    if (isLong && !question.position.over) return proveAtLength(question, { out, jobs, api, minutes });
    const solution = proofPuzzle.solve(question);
    const { certificate } = proofPuzzle.answer(question, solution);
    const proven =
      certificate !== null && out !== undefined && (await save(out, certificate.trimEnd().split("\n")));
    console.log((format === undefined && proven) || render(proofPuzzle, question, solution, shown).trimEnd());
    if (certificate === null) process.exitCode = NOT_PROVEN;
  },
};

async function proveAtLength(question: ProofQuestion, { out, api, ...flags }: Flags): Promise<void> {
  const deployment = api === undefined ? undefined : new Deployment(api);
  const jobs =
    numberOf("jobs", flags.jobs, MOST_JOBS, /^\d+$/) ?? (deployment ? API_JOBS : availableParallelism());
  const minutes = numberOf("minutes", flags.minutes, MOST_MINUTES, /^\d*\.?\d+$/);
  const folder = `${out}.work`;
  const saved = await openState(folder, question.position);
  const stop = new AbortController();
  const { signal } = stop;
  const timer = minutes && setTimeout(() => stop.abort(), minutes * 60_000);
  const progress = new Progress(question);
  const proveWhole = async (): Promise<string | null> =>
    deployment
      ? deployment.certificateOf(question.position, signal)
      : proofPuzzle.answer(question, proofPuzzle.solve(question)).certificate;
  let lines: string[] | undefined;
  try {
    // Most positions need no splitting.
    const whole = saved.length === 0 ? await proveWhole() : null;
    lines =
      whole?.trimEnd().split("\n") ??
      (await proveInPieces(question, { folder, saved, jobs, deployment, progress, signal }));
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    clearTimeout(timer);
    stop.abort();
    progress.end();
  }
  if (lines === undefined) {
    console.log(`Nothing is proven yet. The same command goes on from ${JSON.stringify(folder)}.`);
    process.exitCode = NOT_PROVEN;
    return;
  }
  const proven = await save(out, lines);
  await rm(folder, { recursive: true, force: true });
  console.log(proven);
}

/** Writes a certificate once it has passed the checker, and returns its claim in words. */
async function save(file: string, lines: readonly string[]): Promise<string> {
  const claim = verify(lines);
  await writeCertificate(file, lines);
  return provenText(claim);
}

function numberOf(name: string, text: string | undefined, most: number, form: RegExp): number | undefined {
  if (text === undefined) return undefined;
  if (form.test(text) && Number(text) > 0 && Number(text) <= most) return Number(text);
  throw new UsageError(
    `--${name} must be a ${name === "jobs" ? "whole " : ""}number above 0, and at most ${most}.`,
  );
}
