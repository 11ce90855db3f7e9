import { Argument } from "commander";
import { PuzzleError } from "#solvers";
import { type Claim, verify as check } from "../lib/game/certificate/index.ts";
import { claimText } from "../lib/game/proof/text.ts";
import { readCertificate } from "./certificate-file.ts";
import type { Subcommand } from "./command.ts";

export const verify: Subcommand = {
  summary: "Check a certificate by the rules of the game alone.",
  details: `The status is 0 if the claim is proven, 1 if it is not, and 2 if the file cannot
be read as a certificate.`,
  operands: [new Argument("<certificate>", "A file that gridjudge prove wrote, gzipped or not.")],
  flags: {},
  async run(_, [file]) {
    const lines = await readCertificate(file);
    try {
      console.log(provenText(check(lines)));
    } catch (error) {
      if (!(error instanceof PuzzleError && error.code === "false_certificate")) throw error;
      console.log(`Not proven. ${error.message}`);
      process.exitCode = 1;
    }
  },
};

/** All that a claim says, in words, above its board unless that is empty. */
export function provenText(claim: Claim): string {
  const { rows, cols, k, rule, board, first } = claim;
  const isEmpty = !/[XO]/.test(board.join(""));
  const rules = {
    freestyle: `${k} or more in a row`,
    standard: `exactly ${k} in a row`,
    renju: `renju, and ${first} as Black`,
  }[rule];
  const sentence = `Proven: on ${isEmpty ? "the empty" : "this"} ${rows}×${cols} board, with ${rules}, ${claimText(claim)}`;
  return [sentence, ...(isEmpty ? [] : board)].join("\n");
}
