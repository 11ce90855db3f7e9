import { c, cpp, rust } from "./compiled.ts";
import { java } from "./java.ts";
import type { Language } from "./recipe.ts";
import { javascript, python, typescript } from "./scripts.ts";

/** By the ending of a file's name. */
export const LANGUAGES: Readonly<Record<string, Language>> = {
  ".py": python,
  ".js": javascript("solution.js"),
  ".cjs": javascript("solution.cjs"),
  ".mjs": javascript("solution.mjs"),
  ".ts": typescript,
  ".cpp": cpp,
  ".cc": cpp,
  ".java": java,
  ".c": c,
  ".rs": rust,
};
