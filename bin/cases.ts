import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { casesParameters, generateCases, LIMITS, readParameters } from "#solvers";
import { parameterSchemas } from "../infra/build/parameter-schemas.ts";
import { casesRequest } from "../lib/sheet/request.ts";
import type { Command } from "./command.ts";
import { fileError, UsageError } from "./errors.ts";

const INDEX_DIGITS = String(LIMITS.caseCount - 1).length;

export const cases: Command = {
  summary: "Write tricky Ideal Sheet test cases, with their answers.",
  details: `Each case is a NAME.in and a NAME.out, as online-judge-tools reads them. NAME
holds the seed, a number and the trap that the case sets. Other files stay.`,
  takesFile: false,
  flags: {
    out: z.string().describe("The folder to write to, which is made if missing. Required."),
    ...parameterSchemas(casesRequest, casesParameters),
  },
  async run({ out, ...flags }) {
    if (!out) throw new UsageError("Name the folder to write to, as in --out test.");
    const fields = readParameters(casesParameters, Object.entries(flags));
    const { cases } = generateCases(fields);
    const { seed } = casesRequest.parse(fields);
    try {
      await mkdir(out, { recursive: true });
      for (const [index, { kind, input, answer }] of cases.entries()) {
        const path = join(out, `seed${seed}-${String(index).padStart(INDEX_DIGITS, "0")}-${kind}`);
        await writeFile(`${path}.in`, input);
        await writeFile(`${path}.out`, `${answer}\n`);
      }
    } catch (error) {
      throw fileError("write to", out, error as NodeJS.ErrnoException);
    }
    console.log(`Wrote ${cases.length} ${cases.length === 1 ? "case" : "cases"} to ${out}`);
  },
};
