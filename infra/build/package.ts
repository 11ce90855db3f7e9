import { existsSync, rmSync } from "node:fs";
import { DIST } from "./layout.ts";

// This is also the `prepare` script, which `npx gridjudge` in a checkout runs before every command.
if (process.env.npm_command !== "exec" || !existsSync(DIST)) {
  rmSync(DIST, { recursive: true, force: true });
  await import("./bundle.ts");
  await import("./types.ts");
}
