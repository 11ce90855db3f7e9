import { randomBytes } from "node:crypto";
import { expect, test, vi } from "vitest";
import { verify } from "../support/library.ts";
import { deploy, MISS } from "./support/lambda.ts";
import { ANALYSIS, PROOF } from "./support/samples.ts";

test("turned and recoloured positions share an entry, and each gets a certificate of its own board", async () => {
  const { api, table } = await deploy();
  for (const request of [
    { board: ["X.O.", "....", "...."], k: 3 },
    { board: ["...", "O..", "...", "X.."], k: 3 },
    { board: ["....", "....", ".X.O"], k: 3, first: "B" },
  ]) {
    const { certificate, next, variations } = (await api.post(PROOF, request)).json;
    const claim = verify(certificate);
    expect([claim.board, claim.next, claim.move()]).toEqual([request.board, next, variations.move]);
  }
  expect(await table.items()).toHaveLength(1);
});

test("a certificate that is too large for the table is served, and not stored", async () => {
  const { api, table } = await deploy();
  const steps = randomBytes(500_000).toString("hex");
  const proof = { steps, strategies: [2, 2], variations: null };
  vi.spyOn(api.layer.proofPuzzle, "solve").mockReturnValueOnce({ outcome: "draw", plies: null, proof });
  const large = await api.post(PROOF, { moves: [] });
  expect([large.status, large.json.certificate.includes(steps)]).toEqual([200, true]);
  expect(large.cache).not.toContain("stored");
  expect(await table.items()).toEqual([]);
  expect((await api.post(PROOF, { moves: [[0, 0]] })).cache).toBe(MISS);
});

test("a proof that outgrows its room keeps its outcome, and has no certificate", async () => {
  const { proofPuzzle } = (await deploy()).api.layer;
  const question = proofPuzzle.read({ moves: [] }, { room: 500 });
  const answer = proofPuzzle.answer(question, proofPuzzle.solve(question));
  expect(answer).toMatchObject({ outcome: "draw", certificate: null });
  expect(proofPuzzle.text(answer, question)).toContain("does not fit");
});

test("only a tree of moves comes as SGF", async () => {
  const { api } = await deploy();
  const record = await api.get(`${PROOF}?moves=0-0,0-1&format=sgf`);
  expect([record.headers["content-type"], record.body.slice(0, 2)]).toEqual([
    "application/x-go-sgf; charset=utf-8",
    "(;",
  ]);
  expect((await api.get(`${ANALYSIS}?moves=0-0&format=sgf`)).json).toMatchObject({
    status: 400,
    field: "format",
  });
});

test.for([
  "",
  "hold,",
  "after",
  "after,9",
  "after,0",
  "after,2,x",
  "whole,-1",
  "after,5",
  `after${",2".repeat(1e5)}`,
])("the piece %#, which names no move that goes on, is refused", async (piece) => {
  const { api } = await deploy();
  const { json } = await api.post(PROOF, { board: ["X..", "OO.", "X.."], piece });
  expect(json).toMatchObject({ status: 400, field: "piece" });
});
