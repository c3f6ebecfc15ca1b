// Every sheet, dialog and card, for the screenshots and for the specs that must hold on all of them.
// Each tour yields `[name, locator]` while that scene is on screen. None reads a word, so any language will do.
import { expect } from "@playwright/test";
import { forceDice, settled } from "../../support/actions.ts";
import { d10 } from "../cards.ts";
import { cards, closeSheet, createActor, dialog, openSheet } from "../cast.ts";
import { loadFonts } from "./fonts.ts";
import { PEOPLE } from "./people.ts";

const ACCESS = {
  fae: "OWNER",
  factions: "OWNER",
  faeCrowded: "OBSERVER",
  factionsCrowded: "OBSERVER",
  faeNpc: "LIMITED",
};

export const PASTED = "Sword 50\nHide 48\nSwim 30 Stamina\nJuggling 20\nFencing, forty or so, 1.5";

const action = (scope, name) => scope.locator(`[data-action=${name}]`).first();
const resize = (page, uuid, position) =>
  page.evaluate(([uuid, position]) => void fromUuidSync(uuid).sheet.setPosition(position), [uuid, position]);

/** Fills an empty world, and gives the actors' UUIDs by their key in `PEOPLE`. */
export async function stage(gm, ...others) {
  await Promise.all([gm, ...others].map(loadFonts));
  await gm.evaluate(async () => {
    for (const rule of ["botch", "luckyStrike", "quickTest", "woundLevels"])
      await game.settings.set("fae-factions", rule, true);
  });
  const cast = {};
  for (const [key, data] of Object.entries(PEOPLE))
    cast[key] = await createActor(gm, data, { Player1: ACCESS[key] ?? "NONE" });
  await gm.evaluate(async (uuid) => {
    const actor = fromUuidSync(uuid);
    await actor.deleteEmbeddedDocuments(
      "Item",
      actor.items.map(({ id }) => id),
    );
  }, cast.factionsBlank);
  await settled(gm, ...others);
  return cast;
}

export async function roll(page, uuid, trait, options, ...dice) {
  await forceDice(page, ...dice);
  await page.evaluate(async (args) => void (await game.system.api.roll(...args)), [uuid, trait, options]);
  await settled(page);
}

async function* sheetScenes(gm, player, cast) {
  for (const [key, uuid] of Object.entries(cast)) {
    const sheet = await openSheet(gm, uuid);
    yield [key, sheet];
    if (key.endsWith("Crowded")) {
      for (const [size, width] of Object.entries({ wide: 1060, narrow: 360 })) {
        await resize(gm, uuid, { width, left: 0 });
        yield [`${key}-${size}`, sheet];
      }
    }
    if (!/Npc|Blank/.test(key)) {
      await action(sheet, "toggleEditing").click();
      await settled(gm);
      yield [`${key}-editing`, sheet];
    }
    await closeSheet(gm, uuid);
  }
  for (const [name, uuid] of Object.entries({ observer: cast.factionsCrowded, limited: cast.faeNpc })) {
    yield [name, await openSheet(player, uuid)];
    await closeSheet(player, uuid);
  }
  const items = await gm.evaluate(
    (uuids) => uuids.flatMap((uuid) => fromUuidSync(uuid).items.map(({ type, uuid }) => [type, uuid])),
    [cast.fae, cast.factions],
  );
  for (const [type, uuid] of new Map(items)) {
    yield [`item-${type}`, await openSheet(gm, uuid)];
    await closeSheet(gm, uuid);
  }
}

/** Clicks what opens a dialog, types into it by control name, and cancels it once it has been seen. */
async function* opened(name, opener, typed = {}) {
  const page = opener.page();
  await opener.click();
  await expect(dialog(page)).toBeVisible();
  for (const [control, text] of Object.entries(typed)) await dialog(page).locator(`[name="${control}"]`).fill(text);
  await settled(page);
  yield [name, dialog(page)];
  await action(dialog(page), "cancel").click();
  await expect(dialog(page)).toHaveCount(0);
}

async function* dialogScenes(gm, _player, cast) {
  const options = (sheet, name) => action(sheet.locator(".ff-row", { hasText: name }), "configureRoll");
  const fae = await openSheet(gm, cast.fae);
  yield* opened("roll-fae", options(fae, "Fletching"), { modifier0: "+10", label0: "Moonlit" });
  yield* opened("roll-refused", options(fae, "Sword"), { modifier0: "1.5" });
  yield* opened("roll-untrained", fae.locator("[data-key=untrained]"));
  await action(fae, "toggleEditing").click();
  yield* opened("add-item", action(fae, "addItem"));
  yield* opened("add-effect", action(fae, "addEffect"));
  yield* opened("paste-blank", action(fae, "paste"));
  yield* opened("paste", action(fae, "paste"), { text: PASTED });
  yield* opened("copy", action(fae, "copy"));
  await closeSheet(gm, cast.fae);

  const factions = await openSheet(gm, cast.factions);
  yield* opened("roll-factions", options(factions, "Rituals"), { modifier0: "-2", difficulty: "15" });
  await action(factions, "toggleEditing").click();
  yield* opened("delete", action(factions, "deleteItem"));
  await closeSheet(gm, cast.factions);

  yield* opened("paste-world", gm.locator(".directory-header .ff-button").last(), { text: PASTED });
  yield* opened("request", gm.locator(".ff-request"));
  await roll(gm, cast.factions, "Notice", { difficulty: 12 }, [10, 3], [10, 8]);
  yield* opened("correct", cards(gm).last().locator("[data-act=correct]"));
  yield* opened("oppose", cards(gm).last().locator("[data-act=oppose]"));
}

async function* cardScenes(gm, player, cast) {
  async function* newest(name, page = gm) {
    await settled(gm, player);
    yield [name, cards(page).last()];
  }
  async function* rolled(name, ...args) {
    await roll(gm, ...args);
    yield* newest(name);
  }
  async function click(target, ...dice) {
    await forceDice(target.page(), ...dice);
    await target.click();
    await settled(gm, player);
  }

  yield ["welcome", gm.locator("#chat .chat-message:has(.ff-welcome)")];
  yield* rolled("fae-improves", cast.fae, "Thornblade", {}, [100, 49], [10, 9]);
  await gm.evaluate(async () => void (await game.settings.set("fae-factions", "improvementGain", "manual")));
  yield* rolled("fae-manual-gain", cast.fae, "Ride", { kind: "simple" }, [100, 33], [10, 7]);
  yield* rolled("fae-supported", cast.fae, "Fletching", {}, [100, 20], [100, 88]);
  yield* rolled("fae-lucky", cast.fae, "Harp", {}, [100, 1]);
  yield* rolled("fae-botch", cast.faeCrowded, "Sword", {}, [100, 100]);
  yield* rolled("factions-success", cast.factions, "Rituals", { difficulty: 12, modifier: -2 }, ...d10(3, 10, 7, 2, 6));
  yield* rolled("factions-disaster", cast.factions, "Notice", { difficulty: 12 }, ...d10(1, 1, 4));
  yield* rolled("factions-untrained", cast.factions, "Brawl", {}, [6, 4]);
  yield* rolled("factions-crowded", cast.factionsCrowded, "Omens", { difficulty: 30 }, ...d10(2, 4, 6, 8, 9));
  await roll(gm, cast.factionsNpc, "Notice", {}, ...d10(6));
  await settled(player);
  await click(cards(player).last().locator("[data-act=oppose]"));
  await click(dialog(player).locator("[type=submit]"), ...d10(4, 9));
  yield* newest("contest", player);
  await roll(gm, cast.fae, "Hide", { messageMode: "blind" }, [100, 20]);
  yield* newest("private", player);

  const asked = [cast.factions, cast.factionsCrowded, cast.factionsNpc];
  await gm.evaluate(async (asked) => void (await game.system.api.request(asked, "Notice", { difficulty: 12 })), asked);
  yield* newest("request-waiting", player);
  const request = (page) => page.locator("#chat .chat-message:has(.ff-request-card)");
  await click(request(player).locator("[data-act=answer]"), ...d10(9, 2));
  await expect(request(gm).locator(".ff-verdict")).toBeVisible();
  yield ["request-answered", request(gm)];

  await forceDice(gm, [100, 20], [100, 100], [100, 70]);
  await gm.evaluate(
    async (uuids) => {
      const combat = await CONFIG.Combat.documentClass.create({ active: true });
      const combatants = uuids.map((uuid) => ({ actorId: fromUuidSync(uuid).id }));
      await combat.createEmbeddedDocuments("Combatant", combatants);
      await combat.rollInitiative(combat.combatants.map(({ id }) => id));
    },
    [cast.fae, cast.faeCrowded, cast.faeNpc],
  );
  await click(gm.locator("#chat .ff-initiative-card summary").first());
  yield* newest("initiative");
}

export const TOURS = { sheet: sheetScenes, dialog: dialogScenes, card: cardScenes };
