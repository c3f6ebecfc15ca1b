import { SYSTEM } from "../foundry/settings.ts";
import { attempt } from "./refusal.ts";

/** The element around an event's target. `instanceof` would fail in a detached window, which has its own classes. */
export function closest(event: Event, selector: string): HTMLElement | undefined {
  return event.composedPath().find((node): node is HTMLElement => isElement(node) && node.matches(selector));
}

export function isElement(node: EventTarget | null): node is HTMLElement {
  return node !== null && "matches" in node;
}

export function isControl(node: EventTarget | null): node is HTMLInputElement {
  return isElement(node) && node.matches("input[name], select[name], textarea[name], prose-mirror[name]");
}

/** Outside a form, Foundry's shortcuts would take Space and Tab from these controls. */
export function keepKeys(controls: Iterable<HTMLElement>): void {
  for (const control of controls) control.dataset.keyboardFocus = "true";
}

/** A button of ours for a place in Foundry's own interface. */
export function makeButton(label: string, icon: string, act: (event: MouseEvent) => Promise<unknown>): HTMLElement {
  const button = Object.assign(document.createElement("button"), { type: "button", className: `${SYSTEM} ff-button` });
  const symbol = Object.assign(document.createElement("i"), { className: `fa-solid fa-${icon}`, ariaHidden: "true" });
  button.append(symbol, Object.assign(document.createElement("span"), { textContent: label }));
  keepKeys([button]);
  button.addEventListener("click", (event) => {
    event.stopPropagation();
    if (event.detail < 2) void attempt(() => act(event));
  });
  return button;
}
