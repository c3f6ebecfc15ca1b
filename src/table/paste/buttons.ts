import { hooks } from "../../foundry/hooks.ts";
import { makeButton } from "../dom.ts";
import { t } from "../text.ts";

/** Puts a Paste button on the GM's Actors and Items tabs. */
export function addPasteButtons(): void {
  for (const [hook, target] of [
    ["renderActorDirectory", "npc"],
    ["renderItemDirectory", "world"],
  ] as const) {
    hooks.on(hook, (_, element) => {
      const header = element.querySelector(".directory-header");
      if (!game.user.isGM || !header || header.querySelector(".ff-button")) return;
      header.append(
        makeButton(t(`FF.Paste.Open.${target}`), "paste", async () => (await import("./dialog.ts")).paste(target)),
      );
    });
  }
}
