import { createRequire } from "node:module";
import * as imported from "gridjudge";

const required = createRequire(import.meta.url)("gridjudge");

let refusal;
try {
  required.referee("[[0,0],[0,0]]");
} catch (error) {
  refusal = error;
}

console.log(
  JSON.stringify({
    exports: Object.keys(required).sort(),
    verdict: imported.referee({ board: "XXXOO...." }).verdict,
    refusal: refusal instanceof imported.PuzzleError && refusal.code,
  }),
);
