import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Metafile } from "esbuild";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

function bundledPackages(bundles: readonly Metafile[]): string[] {
  const sources = bundles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.keys(inputs));
  return [...new Set(sources.flatMap((source) => PACKAGE_FOLDER.exec(source)?.[0] ?? []))].sort();
}

async function licenceOf(folder: string): Promise<{ heading: string; text: string }> {
  const { name, version, license } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), "utf8")));
  return {
    heading: `${name} ${version} (${license})`,
    text: texts.join("\n").trim() || `Under ${license}, with no licence file of its own.`,
  };
}

/** The licence of every package with code in the bundles, which must travel with that code. */
export async function thirdPartyLicences(bundles: readonly Metafile[]): Promise<string> {
  const licences = await Promise.all(bundledPackages(bundles).map(licenceOf));
  const headingsByText = new Map<string, string>();
  for (const { heading, text } of licences) {
    headingsByText.set(text, `${headingsByText.get(text) ?? ""}=== ${heading} ===\n`);
  }
  return [...headingsByText].map(([text, headings]) => `${headings}\n${text}\n`).join("\n");
}
