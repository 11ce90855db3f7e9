/** An element that index.html is known to hold. */
export function find<Found extends Element = HTMLElement>(
  selector: string,
  root: ParentNode = document,
): Found {
  return root.querySelector(selector) as Found;
}

export function field(form: HTMLElement, name: string): HTMLInputElement {
  return find(`[name=${name}]`, form);
}

export function fromTemplate(selector: string): HTMLElement {
  return document.importNode(find<HTMLTemplateElement>(selector).content.children[0] as HTMLElement, true);
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** `value` must tell it from any button that looks the same but acts otherwise, or `fill` would keep that one. */
export function button(value: string, onclick: () => void, ...children: (Node | string)[]): HTMLElement {
  return element("button", { type: "button", value, onclick }, ...children);
}

/** A live region reads out every write, so only a change is written. */
export function write(selector: string, text: string): void {
  const found = find(selector);
  if (found.textContent !== text) found.textContent = text;
}

/** Replaces children only if they differ, so as to lose no click on its way, and keeps the focus in its place. */
export function fill(parent: HTMLElement, children: readonly HTMLElement[]): void {
  const isSame = (child: HTMLElement, index: number): boolean => child.isEqualNode(parent.children[index]);
  if (parent.children.length === children.length && children.every(isSame)) return;
  const buttons = (): HTMLElement[] => [...parent.querySelectorAll<HTMLElement>("button, a")];
  const focused = buttons().indexOf(document.activeElement as HTMLElement);
  parent.replaceChildren(...children);
  buttons()[focused]?.focus({ preventScroll: true });
}

export function onClick(selector: string, action: () => void): void {
  find(selector).addEventListener("click", () => action());
}

export function onSubmit(form: HTMLElement, action: () => void): void {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** Unlike `disabled`, this leaves the keyboard's focus on a button that has just done its last job. */
export function setAvailable(selector: string, available: boolean): void {
  find(selector).ariaDisabled = String(!available);
}

/** `text` returns nothing if there is nothing to copy. */
export function copyOnClick(button: HTMLElement, text: () => string | undefined): void {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    const copied = text();
    if (copied === undefined) return;
    try {
      await navigator.clipboard.writeText(copied);
      button.textContent = "Copied";
    } catch {
      button.textContent = "Copying is blocked";
    }
    setTimeout(() => button.replaceChildren(label), 1500);
  });
}
