import { createHash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { SOLVER_VERSION } from "#solvers";
import { type FunctionName, ROUTES } from "../../functions/routes.ts";
import { success } from "../../functions/shared/http.ts";
import { DIST, functionFolder, LAYER_PACKAGE, layerModules } from "./layout.ts";
import { thirdPartyLicences } from "./licences.ts";
import { openApiJson } from "./openapi/index.ts";
import { playgroundDocument } from "./playground.ts";
import { buildWorker } from "./worker.ts";

/** CommonJS, because Lambda finds a layer through `NODE_PATH`, which `import` ignores. */
const NODE_BUNDLE: BuildOptions & { metafile: true } = {
  bundle: true,
  platform: "node",
  target: "node20",
  format: "cjs",
  mainFields: ["module", "main"],
  // This also writes constants in place, which V8 cannot do for a bundle's top-level variables.
  minifySyntax: true,
  logLevel: "warning",
  metafile: true,
};

const solversFromLayer: Plugin = {
  name: "solvers-from-layer",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^#solvers$/ }, () => ({ path: LAYER_PACKAGE, external: true })),
};

/**
 * Lambda hands a function its keys in the environment, the first place that the SDK looks. Its other sources
 * are a third of the bundle, and leaving them out shortens every cold start.
 */
const UNUSED_CREDENTIAL_SOURCES = [
  ...["ini", "sso", "process", "web-identity", "http"].map((name) => `@aws-sdk/credential-provider-${name}`),
  "@smithy/credential-provider-imds",
];

async function write(file: string, text: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, text);
}

/** Stops Node from looking further up for a module type, and finding the project's own. */
function markAsCommonJs(folder: string): Promise<void> {
  return write(join(folder, "package.json"), '{ "type": "commonjs" }\n');
}

async function buildLayer(): Promise<Metafile> {
  const { outputFiles, metafile } = await build({
    ...NODE_BUNDLE,
    entryPoints: ["lib/layer.ts"],
    minify: true,
    write: false,
  });
  const { text } = outputFiles[0];
  const version = createHash("sha256").update(text).digest("hex").slice(0, 16);
  await write(join(layerModules(DIST), LAYER_PACKAGE, "index.js"), text.replace(SOLVER_VERSION, version));
  return metafile;
}

async function buildFunction(name: FunctionName): Promise<Metafile> {
  const outfile = join(functionFolder(DIST, name), "index.js");
  const entryPoints = [`functions/${name}/index.ts`];
  const { metafile } = await build({
    ...NODE_BUNDLE,
    entryPoints,
    outfile,
    minify: true,
    plugins: [solversFromLayer],
    external: UNUSED_CREDENTIAL_SOURCES,
    // The SDK's `import()` of built-in modules would start Node's second module loader.
    supported: { "dynamic-import": false },
  });
  return metafile;
}

const DOCUMENTS: Readonly<Record<string, () => Promise<unknown>>> = {
  playground: playgroundDocument,
  openapi: async () => success("json", openApiJson(ROUTES)),
};

async function buildDocuments(): Promise<void> {
  for (const route of ROUTES.filter(({ kind }) => kind === "document")) {
    const response = await DOCUMENTS[route.name]();
    await write(join(functionFolder(DIST, route.function), `${route.name}.json`), JSON.stringify(response));
  }
}

/** The library, the command and the construct. The server is apart, so that solving loads no AWS code. */
async function buildPackage(): Promise<Metafile> {
  const { metafile } = await build({
    ...NODE_BUNDLE,
    entryPoints: [
      "lib/index.ts",
      "infra/index.ts",
      "infra/app.ts",
      "infra/local/server.ts",
      "infra/local/worker.ts",
      "infra/local/embedded.ts",
      "bin/gridjudge.ts",
      "bin/brain/pbrain.ts",
      "bin/brain/pbrain-gridjudge.bat",
      "bin/prove/worker.ts",
      "bin/judge/programs/*",
    ],
    loader: Object.fromEntries(
      [".py", ".c", ".cpp", ".hpp", ".java", ".rs", ".bat"].map((ending) => [ending, "copy"]),
    ),
    outdir: DIST,
    external: ["aws-cdk-lib", "constructs", "dynalite", "tinypool"],
  });
  return metafile;
}

/** In Node the checker comes from the library's bundle, so that a program has one `PuzzleError`. */
const CHECKER = `const { PuzzleError, verify } = require("./index.js");
exports.PuzzleError = PuzzleError;
exports.verify = verify;
`;

const [bundles] = await Promise.all([
  Promise.all([
    buildLayer(),
    buildFunction("game"),
    buildFunction("sheet"),
    buildPackage(),
    buildWorker(NODE_BUNDLE),
  ]),
  buildDocuments(),
  markAsCommonJs(DIST),
  write(join(DIST, "lib", "verify.js"), CHECKER),
]);
await write(join(DIST, "third-party-licences.txt"), await thirdPartyLicences(bundles.flat()));
