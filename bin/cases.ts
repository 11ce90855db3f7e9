import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Argument } from "commander";
import * as z from "zod/mini";
import { gameCases, LIMITS, readParameters, sheetCases } from "#solvers";
import { described } from "../lib/schema.ts";
import type { Subcommand } from "./command.ts";
import { fileError, UsageError } from "./errors.ts";

const INDEX_DIGITS = String(LIMITS.caseCount - 1).length;

export const cases: Subcommand = {
  summary: "Write tricky test cases, with their answers.",
  details: `Each case is a NAME.in and a NAME.out, as online-judge-tools reads them. NAME
holds the seed, a number and the trap that the case sets. Other files stay.
For the referee there is no --size, and any 20 cases set every trap.`,
  operands: [
    new Argument("[problem]", "LeetCode 1275, or AtCoder ABC307 C.")
      .choices(["referee", "sheet"])
      .default("sheet"),
  ],
  flags: {
    out: described(z.string(), "The folder to write to, which is made if missing. Required."),
    ...sheetCases.schemas.request.shape,
  },
  async run({ out, ...flags }, [problem]) {
    if (!out) throw new UsageError("Name the folder to write to, as in --out test.");
    const generator = problem === "referee" ? gameCases : sheetCases;
    const fields = readParameters(generator.parameters, Object.entries(flags));
    const { cases } = generator.generate(fields);
    const { seed } = generator.schemas.request.parse(fields);
    try {
      await mkdir(out, { recursive: true });
      for (const [index, { kind, input, answer }] of cases.entries()) {
        const path = join(out, `seed${seed}-${String(index).padStart(INDEX_DIGITS, "0")}-${kind}`);
        await writeFile(`${path}.in`, `${input.trimEnd()}\n`);
        await writeFile(`${path}.out`, `${answer}\n`);
      }
    } catch (error) {
      throw fileError("write to", out, error as NodeJS.ErrnoException);
    }
    console.log(`Wrote ${cases.length} ${cases.length === 1 ? "case" : "cases"} to ${out}`);
  },
};
