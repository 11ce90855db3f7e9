import { join } from "node:path";
import { PROGRAMS } from "./programs.ts";
import type { CommandLine } from "./run.ts";

export type Problem = "referee" | "sheet";

/** How to make a program of a solution. Every command runs in the folder that holds `source`. */
export interface Recipe {
  /** The name that the solution's copy gets. */
  readonly source: string;
  /** Goes before its first line, and on it, so that line numbers stay true. */
  readonly prelude?: string;
  readonly build?: CommandLine;
  readonly start: CommandLine;
}

export interface Language {
  /** Completes "Install …", for when its program is missing. */
  readonly needs: string;
  readonly recipes: Readonly<Record<Problem, Recipe>>;
}

const NODE = process.execPath;
const PYTHON = [process.platform === "win32" ? "python" : "python3", "-X", "utf8"] as const;

const python: Language = {
  needs: "Python 3",
  recipes: {
    referee: { source: "solution.py", start: [...PYTHON, join(PROGRAMS, "referee.py"), "solution.py"] },
    sheet: {
      source: "solution.py",
      build: [...PYTHON, "-m", "py_compile", "solution.py"],
      start: [...PYTHON, "solution.py"],
    },
  },
};

function javascript(source: string, build: CommandLine = [NODE, "--check", source]): Language {
  return {
    needs: "Node",
    recipes: {
      referee: { source, build, start: [NODE, join(PROGRAMS, "referee.js"), source] },
      sheet: { source, build, start: [NODE, source] },
    },
  };
}

/** The assertions turn an index out of range, which would answer at random, into a crash that says so. */
const COMPILE_CPP = [
  process.env.CXX || "g++",
  ..."-std=gnu++2b -O2 -DONLINE_JUDGE -DATCODER -D_GLIBCXX_ASSERTIONS -o solution.exe".split(" "),
] as const;

const cpp: Language = {
  needs: "g++, or name another C++ compiler in $CXX",
  recipes: {
    referee: {
      source: "solution.cpp",
      build: [...COMPILE_CPP, "-iquote", ".", join(PROGRAMS, "referee.cpp")],
      start: ["./solution.exe"],
    },
    sheet: { source: "solution.cpp", build: [...COMPILE_CPP, "solution.cpp"], start: ["./solution.exe"] },
  },
};

/** A JVM that is killed would leave its performance data in /tmp. */
const JAVAC = ["javac", "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-d", "."] as const;
const JAVA = ["java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-cp", "."] as const;

const LEETCODE_PACKAGES = "java.util java.util.function java.util.stream java.io java.math javafx.util".split(
  " ",
);

const java: Language = {
  needs: "a JDK, version 17 or later",
  recipes: {
    referee: {
      source: "Solution.java",
      prelude: LEETCODE_PACKAGES.map((name) => `import ${name}.*;`).join(""),
      build: [...JAVAC, "Solution.java", join(PROGRAMS, "Referee.java"), join(PROGRAMS, "Pair.java")],
      // Each batch is too short for the optimising compiler to repay its work.
      start: [...JAVA, "-XX:TieredStopAtLevel=1", "GridjudgeReferee"],
    },
    sheet: { source: "Main.java", build: [...JAVAC, "Main.java"], start: [...JAVA, "Main"] },
  },
};

/** By the ending of a file's name. */
export const LANGUAGES: Readonly<Record<string, Language>> = {
  ".py": python,
  ".js": javascript("solution.js"),
  ".cjs": javascript("solution.cjs"),
  ".mjs": javascript("solution.mjs"),
  ".ts": javascript("solution.js", [NODE, join(PROGRAMS, "strip-types.js"), "solution.js"]),
  ".cpp": cpp,
  ".cc": cpp,
  ".java": java,
};
