import { ourProgram } from "../programs.ts";
import type { Language, Recipe } from "./recipe.ts";

/** A JVM that is killed would leave its performance data in /tmp. */
const JAVAC = ["javac", "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-d", "."] as const;
const JAVA = ["java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-cp", "."] as const;

const LEETCODE_IMPORTS = "java.util java.util.function java.util.stream java.io java.math javafx.util"
  .split(" ")
  .map((name) => `import ${name}.*;`)
  .join("");

const COMMENTS_AND_LITERALS =
  /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const LANDMARKS =
  /[{}]|\bpublic\b|\bvoid\s+main\s*\(|\b(?:class|enum|interface|record)\s+(?<name>[\p{L}\p{N}_$]+)/gu;

/** What javac and java must be told of a file. */
interface Outline {
  /** The name that the file must have. */
  readonly source: string;
  /** Where imports may stand. */
  readonly afterPackage: number;
  /** The outermost classes by their full names, with the one of the usual name first. */
  readonly classes: readonly string[];
  readonly mainClass: string;
}

function outlineOf(code: string, usualName: "Main" | "Solution"): Outline {
  const bare = code.replace(COMMENTS_AND_LITERALS, ({ length }) => " ".repeat(length));
  const declaration = /\bpackage\s([^;]+);/.exec(bare);
  const prefix = declaration ? `${declaration[1].replace(/\s/g, "")}.` : "";

  const types: { name: string; isPublic: boolean; hasMain: boolean }[] = [];
  let [depth, isPublic] = [0, false];
  for (const { 0: landmark, groups } of bare.matchAll(LANDMARKS)) {
    if (landmark === "{") depth++;
    else if (landmark === "}") depth--;
    else if (landmark === "public") isPublic ||= depth === 0;
    else if (groups?.name === undefined) {
      if (depth === 1 && types.length > 0) types[types.length - 1].hasMain = true;
    } else if (depth === 0) {
      types.push({ name: groups.name, isPublic, hasMain: false });
      isPublic = false;
    }
  }
  types.sort((one, other) => Number(other.name === usualName) - Number(one.name === usualName));
  return {
    source: `${types.find((type) => type.isPublic)?.name ?? "Main"}.java`,
    afterPackage: declaration ? declaration.index + declaration[0].length : 0,
    classes: types.map(({ name }) => prefix + name),
    mainClass: prefix + (types.find((type) => type.hasMain)?.name ?? "Main"),
  };
}

/** For a file with a method that a program of ours calls. */
function calledBy(caller: "Referee" | "Bot", code: string, ...flags: string[]): Recipe {
  const { source, afterPackage, classes } = outlineOf(code, "Solution");
  const ours = [`${caller}.java`, "Entry.java", "Pair.java"].map(ourProgram);
  return {
    source,
    insertion: { at: afterPackage, text: LEETCODE_IMPORTS },
    build: [...JAVAC, source, ...ours],
    start: [...JAVA, ...flags, `Gridjudge${caller}`, classes.join(",")],
  };
}

export const java: Language = {
  needs: "a JDK, version 17 or later",
  recipes: {
    // Each batch is too short for the optimising compiler to repay its work.
    referee: (code) => calledBy("Referee", code, "-XX:TieredStopAtLevel=1"),
    bot: (code) => calledBy("Bot", code),
    sheet(code) {
      const { source, mainClass } = outlineOf(code, "Main");
      return { source, build: [...JAVAC, source], start: [...JAVA, mainClass] };
    },
  },
};
