// Foundry's shortcuts take a key from any element that it does not count as a control.
import { strict } from "../strict.ts";

export const keyboard = strict("game.keyboard", {
  get hasFocus() {
    const element = document.activeElement;
    const { keyboardFocus } = element.dataset;
    if (keyboardFocus !== undefined) return keyboardFocus !== "false";
    return element.isContentEditable || element.matches("input, select, textarea, form button");
  },
});

/** Tab would cycle through the tokens, and Space would pause the game. */
function isBound({ code }) {
  return (code === "Tab" && canvas.ready) || (code === "Space" && game.user.isGM);
}

addEventListener("keydown", (event) => {
  if (globalThis.game?.ready && !keyboard.hasFocus && isBound(event)) event.preventDefault();
});
