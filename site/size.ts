// A size is typed as text: a field of type number would change under the mouse wheel.

/** The whole number in a field, if it is from 1 to `most`. */
export function typedSize(input: HTMLInputElement, most: number): number | undefined {
  const size = Number(input.value.normalize("NFKC"));
  return Number.isInteger(size) && size >= 1 && size <= most ? size : undefined;
}

/** Sets a field only when its value in the state changes, so that it keeps what is still being typed. */
export function showSize(input: HTMLInputElement, size: number): void {
  if (input.defaultValue === String(size)) return;
  input.defaultValue = String(size);
  input.value = String(size);
}
