import { Argument } from "commander";
import * as z from "zod/mini";
import { formatsOf, proofPuzzle, readFormat, readParameters, render } from "#solvers";
import { parameterSchemas } from "../../infra/build/parameter-schemas.ts";
import { verify } from "../../lib/game/certificate/index.ts";
import { described } from "../../lib/schema.ts";
import { writeCertificate } from "../certificate-file.ts";
import type { Subcommand } from "../command.ts";
import { readGame } from "../input.ts";
import { provenText } from "../verify.ts";

const NOT_PROVEN = 3;

export const prove: Subcommand = {
  summary: "Prove a position's outcome, and write a certificate of it.",
  details: `The status is 3 if nothing is proven.`,
  operands: [
    new Argument(
      "[file]",
      `${proofPuzzle.manual.textForm} Or a JSON request. Without it, or with -, stdin is read.`,
    ),
  ],
  flags: {
    ...parameterSchemas(proofPuzzle.schemas.request, proofPuzzle.parameters),
    out: described(z.string(), "Where to write the certificate. It is gzipped if the name ends in .gz."),
    format: described(
      z.enum(formatsOf(proofPuzzle)),
      "Print the variations in this form, as is done without --out.",
    ),
  },
  async run({ out, format, ...flags }, [file]) {
    const shown = readFormat(format ?? "text", formatsOf(proofPuzzle));
    const defaults = readParameters(proofPuzzle.parameters, Object.entries(flags));
    const question = proofPuzzle.read(await readGame(file, defaults), { defaults });
    const solution = proofPuzzle.solve(question);
    const { certificate } = proofPuzzle.answer(question, solution);
    const claim = certificate !== null && out !== undefined ? verify(certificate) : undefined;
    if (claim) await writeCertificate(out, certificate as string);
    console.log(
      claim && format === undefined
        ? provenText(claim)
        : render(proofPuzzle, question, solution, shown).trimEnd(),
    );
    if (certificate === null) process.exitCode = NOT_PROVEN;
  },
};
