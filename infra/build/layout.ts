import { join } from "node:path";
import type { FunctionName } from "../../functions/routes.ts";

/** Where the build writes, from the root of the repository. */
export const DIST = "dist";

/** The name under which the function bundles `require` the layer. */
export const LAYER_PACKAGE = "gridjudge-solvers";

/** Where the build puts each thing that is deployed, inside `dist`. */
export function layerFolder(dist: string): string {
  return join(dist, "layer");
}

/** The folder of the layer that Lambda puts on `NODE_PATH`. */
export function layerModules(dist: string): string {
  return join(layerFolder(dist), "nodejs", "node_modules");
}

export function functionFolder(dist: string, name: FunctionName): string {
  return join(dist, "functions", name);
}
