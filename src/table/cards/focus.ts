import { idOf } from "../../foundry/documents.ts";

/**
 * Foundry redraws a card by replacing it, as when someone else answers. Called just before, this hands the focus
 * and any half-typed text on to the same controls of the new card.
 */
export function keepFocus(message: ChatMessage): void {
  const selector = `[data-message-id="${idOf(message)}"]`;
  const focused = document.activeElement;
  const card = focused?.closest(selector);
  const log = card?.parentElement;
  if (!log) return;
  requestAnimationFrame(() => {
    const inputs = [...card.querySelectorAll("input")];
    for (const input of log.querySelector(selector)?.querySelectorAll("input") ?? []) {
      input.value ||= inputs.find((old) => old.isEqualNode(input))?.value ?? "";
    }
    if (document.activeElement !== document.body) return;
    const controls = [...log.querySelectorAll<HTMLElement>(`${selector} :is(button, input, summary)`)];
    controls.find((control) => control.isEqualNode(focused))?.focus({ preventScroll: true });
  });
}
