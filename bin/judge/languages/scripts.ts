import { ourProgram } from "../programs.ts";
import type { CommandLine } from "../run.ts";
import type { Language } from "./recipe.ts";

const NODE = process.execPath;
/** `-B`, so that importing a bot's neighbours leaves nothing beside them. */
const PYTHON = [process.platform === "win32" ? "python" : "python3", "-B", "-X", "utf8"] as const;

export const python: Language = {
  needs: "Python 3",
  recipes: {
    referee: () => ({ source: "solution.py", start: [...PYTHON, ourProgram("referee.py"), "solution.py"] }),
    bot: () => ({ source: "solution.py", start: [...PYTHON, ourProgram("bot.py"), "solution.py"] }),
    sheet: () => ({
      source: "solution.py",
      build: [...PYTHON, "-m", "py_compile", "solution.py"],
      start: [...PYTHON, "solution.py"],
    }),
  },
};

const toCommonJs = (source: string): CommandLine => [NODE, ourProgram("strip-types.js"), source];

export function javascript(source: string, build: CommandLine = [NODE, "--check", source]): Language {
  return {
    needs: "Node",
    recipes: {
      referee: () => ({ source, build, start: [NODE, ourProgram("referee.js"), source] }),
      bot: (code) => ({
        source,
        // Converting a plain script too would make it strict.
        build: /^\s*(import|export)\b(?!\s*\()/m.test(code) ? toCommonJs(source) : build,
        start: [NODE, ourProgram("bot.js"), source],
      }),
      sheet: () => ({ source, build, start: [NODE, source] }),
    },
  };
}

export const typescript = javascript("solution.js", toCommonJs("solution.js"));
