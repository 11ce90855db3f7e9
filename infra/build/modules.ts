/**
 * Writes the library as ES modules, for bundlers. There is one for each source file, because a bundler can
 * drop a whole module unseen, but not a schema that a single bundle builds as it loads.
 *
 * The package's `exports` give a program either these or the CommonJS bundle, for `import` and `require`
 * alike, so that it has one `PuzzleError`.
 */

import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build, type Plugin } from "esbuild";
import { DIST } from "./layout.ts";
import { tsc } from "./tsc.ts";

const FOLDER = join(DIST, "esm");
const JSON_READER = resolve(FOLDER, "lib/request/json.js");

/** json5 spells these classes out for old engines, in tables that would be a sixth of the referee's bundle. */
const UNICODE_CLASSES = String.raw`
  export const Space_Separator = /\p{Zs}/u;
  export const ID_Start = /[\p{L}\p{Nl}]/u;
  export const ID_Continue = /[\p{L}\p{Nl}\p{Mn}\p{Mc}\p{Nd}\p{Pc}]/u;`;

const json5WithoutTables: Plugin = {
  name: "json5-without-tables",
  setup(bundler) {
    bundler.onLoad({ filter: /json5.lib.unicode\.js$/ }, () => ({ contents: UNICODE_CLASSES }));
    bundler.onResolve({ filter: /^\./ }, ({ importer }) =>
      importer === JSON_READER ? { external: true } : null,
    );
  },
};

tsc("--project", "tsconfig.modules.json");
await build({
  entryPoints: [JSON_READER],
  outfile: JSON_READER,
  allowOverwrite: true,
  bundle: true,
  format: "esm",
  logLevel: "warning",
  plugins: [json5WithoutTables],
});
writeFileSync(join(FOLDER, "package.json"), '{ "type": "module", "sideEffects": false }\n');
// The default export is the whole library, as it is when Node imports the CommonJS bundle.
writeFileSync(
  join(FOLDER, "index.js"),
  'export * from "./lib/index.js";\nexport * as default from "./lib/index.js";\n',
);
