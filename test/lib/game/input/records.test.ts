import { describe, expect, test } from "vitest";
import { decodeInput } from "../../../../lib/request/bytes.ts";
import { judge, refusal } from "./judge.ts";

const psq = (...lines) => ["Piskvorky 15x15, 11:11, 0", ...lines].join("\r\n");

describe("a record's rule", () => {
  test.for([
    ["(;RU[Standard];B[hh])", "standard"],
    ["(;RU[ 1 ];B[hh])", "standard"],
    ["(;RU[Free-style Gomoku];B[hh])", "freestyle"],
    ["(;RU[];B[hh])", "freestyle"],
    ["(;GM[4]KM[0];B[hh])", "freestyle"],
    [psq("8,8,0", "-1", "2,STANDARD1"), "standard"],
    [psq("8,8,0", "Standard.zip", "renju.exe", "-1", "2,Fastgame"), "freestyle"],
    ["(;RU[Renju];B[hh])", "renju"],
    ["(;RU[4];B[hh])", "renju"],
    [psq("8,8,0", "a.zip", "b.zip", "-1", "1,Renju"), "renju"],
  ])("in %j is %s", ([record, rule]) => {
    expect(refusal(record)).toMatchObject({ rule });
  });

  test.for([
    ["(;RU[Caro];B[hh])", /"Caro"/],
    ["(;RU[8];B[hh])", /"8"/],
    ["(;RU[constructor];B[hh])", /"constructor"/],
    [psq("8,8,0", "-1", "1,Caro"), /"Caro"/],
    ["(;GM[1]RU[Japanese];B[hh])", /game of Go/],
    ["(;KM[6.5];B[hh])", /game of Go/],
    ["(;HA[2]AB[dd][ll])", /game of Go/],
  ])("in %j is not played, unless the request gives one", ([record, words]) => {
    expect(refusal(record)).toMatchObject({
      code: "unsupported_rule",
      message: expect.stringMatching(words),
    });
    for (const query of ["rule=standard", "overline=false"])
      expect(refusal(record, query).code).not.toBe("unsupported_rule");
  });
});

test.for(["9;9;0", "9\t9\t0", '"9","9","0"', '"9,9,0"', "9 9 0", "9.9.0", "9,x,0", "9,9,0,x", "?"])(
  "a Piskvork move written %j is never lost",
  (move) => {
    expect(refusal(psq(move, move))).toMatchObject({ code: "invalid_input", line: 2 });
    expect(refusal(psq("8,8,0", move, "a.zip", "b.zip", "-1"))).toMatchObject({
      code: "invalid_input",
      line: 3,
    });
  },
);

test("nothing follows a Piskvork record's trailer", () => {
  expect(refusal(psq("8,8,0", "a.zip", "7,7,0")).line).toBe(4);
  expect(refusal(psq("8,8,0", "a", "b", "c")).line).toBe(5);
});

test.for([psq(), psq("a.zip", "b.zip", "-1"), "(;SZ[15]C[none])", '[Black "a"]\n\n*'])(
  "%j has no moves",
  (record) => {
    expect(refusal(record).message).toMatch(/has no moves/);
  },
);

test("no character of Shift_JIS, GBK or Big5 in a comment hides a move", () => {
  const endings = ["\\", "]", "\\\\]", "\\])", "] x", "\\]x", "\x81", "\x81\\]) x"];
  for (let lead = 0x81; lead <= 0xfe; lead += 5) {
    for (const [ending, charset] of endings.flatMap((each) => [
      [each, ""],
      [each, "CA[GBK]"],
    ])) {
      const comment = `C[${String.fromCharCode(lead)}${ending}]`;
      const record = decodeInput(
        Buffer.from(`(;${charset};B[aa]${comment};W[ba]${comment}\n;B[ca]${comment})`, "latin1"),
      );
      expect(judge(record).moves, record).toHaveLength(3);
    }
  }
  expect(judge("(;B[aa]C[表\\];W[ba])").moves).toHaveLength(1);
});

test.for([
  ["[[ 1  0  0]\n [ 1 -1  0]\n [ 0  0  0]]\n", "marks=0,1,-1"],
  ["[[ 1.  0.  0.]\n [ 1. -1. -0.]\n [ 0.  0.  0.]]", "marks=0,1,-1"],
  ["[1 0 0 1 2 0 0 0 0]", "marks=0,1,2"],
  ["array([[1, 0, 0],\n       [1, 2, 0],\n       [0, 0, 0]], dtype=int8)", "marks=0,1,2"],
  ["board = array([[1., 0., 0.], [1., 2., 0.], [0., 0., 0.]])", "marks=0,1,2"],
  ["[['X' ' ' ' ']\n ['X' 'O' '']\n [' ' ' ' ' ']]", ""],
  ["array([['X', '', ''], ['X', 'O', ''], ['', '', '']], dtype='<U1')", ""],
  ['[Black "one [2]"]\r\n[White "two"]\r\n\r\n1. a3 b2 2. white -- 3. a2 1/2-1/2\r\n', ""],
])("%j with ?%s is read", ([input, query]) => {
  expect(judge(input, query).board).toEqual(["X..", "XO.", "..."]);
});

test("a second game under headers is refused", () => {
  const game = '[Black "one"]\n\n1. a3 b2 1-0\n';
  expect(refusal(game + game)).toMatchObject({ code: "invalid_input", moveIndex: 2 });
});

test.for([
  "hello world",
  "https://example.com/game/17",
  '<?xml version="1.0"?>\n<game/>',
  "{[C5][one][two][first wins];B(H,8);W(H,9)}",
  "B(H,8);W(H,9)",
  "[Game]\nsize=15",
  "(see the picture)",
  decodeInput(Buffer.from(`\x89PNG\r\n\x1a\n${"\x00\xff\n".repeat(200_000)}`, "latin1")),
])("text %# is in no form, and is told where they are", (text) => {
  const { code, line, message } = refusal(text);
  expect({ code, line }).toEqual({ code: "invalid_input", line: 1 });
  expect(message).toMatch(/docs\/input\.md/);
  expect(message).not.toMatch(/marks|JSON breaks/);
});
