import { afterAll, describe } from "vitest";
import { startServer } from "../support/server.ts";
import { testExamples } from "./examples.ts";

const PAGES = [
  "docs/api.md",
  "docs/cli.md",
  "docs/library.md",
  "docs/guides/bot.md",
  "docs/guides/stress-testing.md",
];

const server = await startServer();
afterAll(() => server.stop());

describe.each(PAGES)("%s", (page) => testExamples(page, server.url));
