// Asks for physical dice, if this user has chosen to roll them.
import { DialogV2 } from "../applications/dialog.ts";
import { h } from "../dom.ts";

function isManual({ denomination }) {
  const methods = game.settings.get("core", "diceConfiguration");
  return (methods[denomination] || methods.default) === "manual" && game.user.hasPermission("MANUAL_ROLLS");
}

/** A die that is left blank is rolled as usual. */
export async function askForDice(terms) {
  const dice = terms.filter(isManual).flatMap((term) => Array(term.number).fill(term));
  if (!dice.length) return;
  const fields = dice.map((die, index) =>
    h("label", {}, die.denomination, h("input", { type: "number", name: `die${index}`, min: 1, max: die.faces })),
  );
  const content = h("div", {}, fields);
  const faces = await DialogV2.input({ classes: ["roll-resolver"], window: { title: "Enter your dice" }, content });
  dice.forEach((die, index) => die.results.push({ result: faces?.[`die${index}`] ?? die.randomFace(), active: true }));
}
