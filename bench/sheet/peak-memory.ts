// Runs in a process of its own, so that the peak is not another benchmark's.
import { solveSheet } from "../../lib/index.ts";
import { FAMILIES } from "./families.ts";

for (const make of Object.values(FAMILIES)) solveSheet(make(1024));
process.stdout.write(String(process.resourceUsage().maxRSS / 1024));
