import { PuzzleError, quote } from "../errors.ts";

/** A batch of boards given cell by cell nests five deep, and nothing nests deeper. */
const DEEPEST_NESTING = 16;

export function parseJson(text: string): unknown {
  refuseDeepNesting(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw unreadable(text, error as SyntaxError);
  }
}

/** `JSON.parse` would build two million nested lists from one body before anything could refuse them. */
function refuseDeepNesting(text: string): void {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') at = endOfString(text, at);
    else if (character === "]" || character === "}") depth--;
    else if ((character === "[" || character === "{") && ++depth > DEEPEST_NESTING) {
      throw new PuzzleError("invalid_input", `The JSON nests over ${DEEPEST_NESTING} deep; no request does.`);
    }
  }
}

function endOfString(text: string, opening: number): number {
  let at = opening + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
  return at;
}

/** Takes only the position from the runtime's message, whose wording changes between versions of Node. */
function unreadable(text: string, error: SyntaxError): PuzzleError {
  const advice = "Check its brackets, commas and double quotes.";
  const position = /at position (\d+)/.exec(error.message)?.[1];
  if (position === undefined) return new PuzzleError("invalid_input", `The JSON is not valid. ${advice}`);
  const rest = text.slice(Number(position));
  const line = text.slice(0, Number(position)).split("\n").length;
  const place = rest.trim() === "" ? "at its end" : `at ${quote(rest)}`;
  return new PuzzleError("invalid_input", `The JSON breaks on line ${line}, ${place}. ${advice}`, { line });
}
