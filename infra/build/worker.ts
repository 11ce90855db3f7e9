import { join } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { DIST } from "./layout.ts";

/** The library lies beside the worker in either form, and taking it from there keeps to one `PuzzleError`. */
const libraryFromPackage: Plugin = {
  name: "library-from-package",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\.\/lib\/index\.ts$/ }, () => ({
      path: "../lib/index.js",
      external: true,
    })),
};

/** Writes `gridjudge/worker`: for Node with its thread beside it, and for bundlers with its thread inside it. */
export async function buildWorker(nodeBundle: BuildOptions & { metafile: true }): Promise<Metafile[]> {
  const forNode = { ...nodeBundle, plugins: [libraryFromPackage] };
  const forPage = { ...forNode, platform: "browser", target: "es2022" } as const;
  const [node, pageThread] = await Promise.all([
    build({
      ...forNode,
      entryPoints: ["worker/node.ts", "worker/node-thread.ts"],
      outdir: join(DIST, "worker"),
    }),
    build({ ...forPage, entryPoints: ["worker/page-thread.ts"], format: "iife", minify: true, write: false }),
  ]);
  const page = await build({
    ...forPage,
    entryPoints: ["worker/page.ts"],
    outdir: join(DIST, "esm", "worker"),
    format: "esm",
    define: { THREAD_SCRIPT: JSON.stringify(pageThread.outputFiles[0].text) },
  });
  return [node, pageThread, page].map(({ metafile }) => metafile);
}
