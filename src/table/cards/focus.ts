import { idOf } from "../../foundry/documents.ts";

/** The copy of each message that last had the focus. It may be in any log, in any window. */
const touched = new WeakMap<ChatMessage, Element | null>();

function copyTypedText(from: Element, to: Element): void {
  const typed = [...from.querySelectorAll("input")];
  for (const input of to.querySelectorAll("input")) {
    const old = typed.find((candidate) => candidate.isEqualNode(input));
    if (!old || input.value) continue;
    input.value = old.value;
    input.setSelectionRange(old.selectionStart, old.selectionEnd);
  }
}

/**
 * Foundry redraws a card by replacing it, as when someone else answers. Called with the new content just before that,
 * this hands the focus and any half-typed text on to the same controls.
 */
export function keepFocus(message: ChatMessage, content: HTMLElement): void {
  const selector = `[data-message-id="${idOf(message)}"]`;
  content.addEventListener("focusin", () => touched.set(message, content.closest(selector)));
  const old = touched.get(message);
  const log = old?.parentElement;
  if (!log) return;
  const page = old.ownerDocument;
  const focused = old.contains(page.activeElement) ? page.activeElement : null;
  page.defaultView?.requestAnimationFrame(() => {
    const card = log.querySelector(selector);
    touched.set(message, card);
    if (!card) return;
    copyTypedText(old, card);
    if (page.activeElement !== page.body) return;
    const controls = [...card.querySelectorAll<HTMLElement>("button, input, summary")];
    controls.find((control) => control.isEqualNode(focused))?.focus({ preventScroll: true });
  });
}
