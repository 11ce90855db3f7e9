import { ourProgram } from "../programs.ts";
import type { Language, Recipe } from "./recipe.ts";

const EXECUTABLE = "solution.exe";
const AS_AT_THE_JUDGES = ["-O2", "-DONLINE_JUDGE", "-DATCODER"];

function compiled(source: string, compiler: string, ...args: string[]): Recipe {
  return { source, build: [compiler, "-o", EXECUTABLE, ...args], start: [`./${EXECUTABLE}`] };
}

/** The assertions turn an index out of range, which would answer at random, into a crash that says so. */
function cppFrom(main: string): Recipe {
  const flags = ["-std=gnu++2b", ...AS_AT_THE_JUDGES, "-D_GLIBCXX_ASSERTIONS", "-iquote", "."];
  return compiled("solution.cpp", process.env.CXX || "g++", ...flags, main);
}

export const cpp: Language = {
  needs: "g++, or name another C++ compiler in $CXX",
  recipes: {
    referee: () => cppFrom(ourProgram("referee.cpp")),
    bot: () => cppFrom(ourProgram("bot.cpp")),
    sheet: () => cppFrom("solution.cpp"),
  },
};

function cFrom(main: string): Recipe {
  const flags = ["-std=gnu17", ...AS_AT_THE_JUDGES, "-iquote", "."];
  return compiled("solution.c", process.env.CC || "gcc", ...flags, main, "-lm");
}

export const c: Language = {
  needs: "gcc, or name another C compiler in $CC",
  recipes: { referee: () => cFrom(ourProgram("referee.c")), sheet: () => cFrom("solution.c") },
};

const rustFrom = (main: string): Recipe =>
  compiled("solution.rs", "rustc", "--edition=2021", "-O", "-Awarnings", main);

/** A `Solution` that the file declares itself hides the one that this imports. */
const RUST_ENTRY =
  "\nuse super::*; pub fn gridjudge(moves: Vec<Vec<i32>>) -> String { Solution::tictactoe(moves) }";

export const rust: Language = {
  needs: "Rust",
  recipes: {
    referee: (code) => ({
      ...rustFrom("referee.rs"),
      beside: ["referee.rs"],
      insertion: { at: code.length, text: RUST_ENTRY },
    }),
    sheet: () => rustFrom("solution.rs"),
  },
};
