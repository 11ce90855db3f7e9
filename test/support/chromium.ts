import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** The program in the environment's `variable`, or else the first of `names` on the path. */
export function programPath(variable, ...names) {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const found = process.env[variable] ?? candidates.find(existsSync);
  if (!found) throw new Error(`Put ${names[0]} on PATH, or set ${variable} to its full path.`);
  return found;
}

export function launchChromium() {
  return chromium.launch({
    executablePath: programPath("CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
    ],
  });
}
