import morphdom from "morphdom";
import type { Window } from "../foundry/windows.ts";
import { isControl, isElement } from "./dom.ts";

function keyOf(node: Node): string | undefined {
  return isElement(node) ? (node.dataset.key ?? node.getAttribute("name") ?? undefined) : undefined;
}

/** Marks a control's text as dealt with, so that the next drawing shows what is stored. */
export function release(control: HTMLElement): void {
  control.dataset.released = "";
}

function isHalfTyped(element: HTMLElement): element is HTMLInputElement {
  if (element !== element.ownerDocument.activeElement || "released" in element.dataset) return false;
  return isControl(element) && element.matches("[type=text], textarea") && element.value !== element.defaultValue;
}

function morph(current: HTMLElement, next: HTMLElement): void {
  const focused = current.ownerDocument.activeElement;
  const editors: [HTMLElement, HTMLElement][] = [];
  morphdom(current, next, {
    getNodeKey: keyOf,
    onBeforeElUpdated(from, to) {
      if (from.matches("prose-mirror")) {
        // An editor builds its own children, and an open one holds unsaved text.
        if (!("open" in from && from.open) && from.dataset.saved !== to.dataset.saved) editors.push([from, to]);
        return false;
      }
      if (from.matches("details")) to.toggleAttribute("open", from.hasAttribute("open"));
      if (isHalfTyped(from) && isControl(to)) to.value = from.value;
      return !from.isEqualNode(to);
    },
  });
  for (const [from, to] of editors) from.replaceWith(to);
  // Moving an element takes the focus off it.
  if (isElement(focused) && focused.isConnected) focused.focus({ preventScroll: true });
}

/**
 * Redraws a window in place, and says whether it could. Foundry would replace every element,
 * losing half-typed text and any click that began before the change arrived.
 */
export function morphParts(app: Window, result: Record<string, HTMLElement>): boolean {
  const pairs = Object.entries(result).map(([id, next]) => ({ current: app.parts[id], next }));
  if (!pairs.every(({ current }) => current && app.element.contains(current))) return false;
  for (const { current, next } of pairs) if (current) morph(current, next);
  return true;
}
