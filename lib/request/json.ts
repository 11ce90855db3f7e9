import { type ErrorPlace, PuzzleError, quote } from "../errors.ts";
import { withoutExcess } from "./excess.ts";
import { lineAt } from "./lines.ts";

/** Parses what stands from `start` on, so that a label or a byte-order mark before it can be skipped. */
export function parseJson(text: string, start: number): unknown {
  try {
    return JSON.parse(withoutExcess(text.slice(start).trimEnd()));
  } catch (error) {
    throw unreadable(text, start, error as SyntaxError);
  }
}

/** Takes only the place from the runtime's message, whose wording changes between versions of Node. */
function unreadable(text: string, start: number, { message }: SyntaxError): PuzzleError {
  const refusal = (where: string, place?: ErrorPlace): PuzzleError =>
    new PuzzleError(
      "invalid_input",
      `The JSON breaks ${where}. Check its brackets, commas and double quotes.`,
      place,
    );
  const [, token, excerpt] = /^Unexpected token '(.)', \.*"(.*)"/s.exec(message) ?? [];
  if (token !== undefined) return refusal(`at ${quote(token)} in ${quote(excerpt)}`);
  const end = text.trimEnd().length;
  const position = Math.min(start + Number(/at position (\d+)/.exec(message)?.[1] ?? end), end);
  const line = lineAt(text, position);
  return refusal(`on line ${line}, at ${position === end ? "its end" : quote(text.slice(position, end))}`, {
    line,
  });
}
