import { afterAll } from "vitest";
import { startServer } from "../support/server.ts";
import { testExamples } from "./examples.ts";

const server = await startServer();
afterAll(() => server.stop());

await testExamples("README.md", server.url);
