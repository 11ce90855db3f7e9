import { configDefaults, defineConfig } from "vitest/config";

/** Suites that are slow, or need more than the repository: published cases, Chromium, compilers, or the npm registry. */
const separateSuites = ["cases", "browser", "languages", "package", "patterns", "long"];

export default defineConfig({
  test: {
    setupFiles: ["test/support/setup.ts"],
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: [...configDefaults.exclude, ...separateSuites.map((name) => `test/${name}/**`)],
        },
      },
      ...separateSuites.map((name) => ({
        extends: true as const,
        test: { name, include: [`test/${name}/**/*.test.ts`] },
      })),
    ],
  },
});
