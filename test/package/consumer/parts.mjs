import { createRequire } from "node:module";
import { PuzzleError } from "gridjudge";

const require = createRequire(import.meta.url);
const codeOf = (error) => error instanceof PuzzleError && error.code;

async function use(load) {
  const { verify } = await load("gridjudge/verify");
  const { createEngine } = await load("gridjudge/worker");
  // It is never closed, and the program must end all the same.
  const engine = createEngine();
  const { certificate } = await engine.prove({ board: "XX.OO...." });
  const { outcome, move } = verify(certificate);
  const refusals = [
    async () => verify(certificate.replace("XX.", "X..")),
    () => engine.analyze("[[0,0],[0,0]]"),
  ];
  return { outcome, move: move(), refusals: await Promise.all(refusals.map((call) => call().catch(codeOf))) };
}

console.log(JSON.stringify([await use((name) => import(name)), await use(require)]));
