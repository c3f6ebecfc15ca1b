// The manual's examples, run as they are written.
import { readFileSync } from "node:fs";
import { expect, say, showTab, test } from "../support/table.ts";
import { setRule } from "./cards.ts";
import { BRUTUS, button, cards, createActor, dialog, faeSkill, NIX, notifications } from "./cast.ts";
import { cardFrom, fillIn } from "./sheet-actions.ts";

const found = (page, pattern) => [...readFileSync(`docs/${page}.md`, "utf8").matchAll(pattern)].map(([, text]) => text);
const blocks = (page, language) => found(page, new RegExp(`^\`{3}${language}\\r?\\n(.*?)^\`{3}`, "gms"));

test("each macro logs what its comments say", async ({ gm }) => {
  for (const actor of [BRUTUS, NIX]) await createActor(gm, actor);
  for (const code of blocks("macros", "js")) {
    const logged =
      await gm.evaluate(`(async (lines = [], console = { log: (...parts) => lines.push(parts.join(" ")) }) => {
      ${code}
      return lines;
    })()`);
    expect(logged).toEqual([...code.matchAll(/; \/\/ (.*)/g)].map(([, comment]) => comment));
  }
  await expect(cards(gm)).toContainText([/Darkness −20/, /Hard 15.*Hidden Difficulty/s, /Fog PEN −2/]);
});

test("each command rolls", async ({ gm }) => {
  const forge = faeSkill("Forge", 20, "strength", { support: "sword" });
  for (const actor of [{ ...BRUTUS, items: [...BRUTUS.items, forge] }, NIX]) await createActor(gm, actor);
  await setRule(gm, "quickTest", true);
  const commands = found("players", /^\| `(\/.+?)`/gm);
  expect(commands).not.toEqual([]);
  for (const command of commands) {
    const card = await cardFrom(gm, () => say(gm, command));
    await expect(card.locator(".ff-verdict")).toHaveCount(1);
  }
  await expect(notifications(gm)).toHaveCount(0);
});

test("each block pastes as an NPC, with nothing unread", async ({ gm }) => {
  const [fae, factions] = blocks("game-masters", "text");
  await showTab(gm, "actors");
  for (const [Game, Text, preview] of [
    ["Fae Domains", fae, /Bog Guard \(new\).*Spear\s+30, Strength.*Lore \(Fae Courts\)/s],
    ["Factions", factions, /Night Porter \(new\)\s+0 to add.*Notice\s+0 → 2.*Sneak\s+0 → 1/s],
  ]) {
    await button(gm, "Paste an NPC").click();
    await fillIn(dialog(gm), { Game, Text });
    await expect(dialog(gm).locator(".ff-preview")).toContainText(preview);
    await button(dialog(gm), "Apply").click();
    await expect(notifications(gm).filter({ hasText: "Not understood: 0" })).toHaveCount(1);
    await gm.evaluate(() => ui.notifications.clear());
  }
});
