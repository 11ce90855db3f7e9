/** The line, counted from 1, of the character at `position`. A line ends in LF, CRLF or CR. */
export function lineAt(text: string, position: number): number {
  let line = 1;
  for (let at = 0; at < position; at++) {
    if (text[at] === "\n" || (text[at] === "\r" && text[at + 1] !== "\n")) line++;
  }
  return line;
}
