import { expect, openSettings, reload, saveSettings, settled, showTab, test } from "../support/table.ts";
import { branch, clickRoll, createActor, faeActor, faeSkill, MAREN, NIX, openSheet } from "./cast.ts";
import { createItems, enter, itemsOf, placeTokens, row, storedAt } from "./sheet-actions.ts";

const namesOn = async (gm, uuid) => (await storedAt(gm, uuid, "items")).map(({ name }) => name).sort();
const duplicate = (gm, uuid) =>
  gm.evaluate(async (uuid) => (await fromUuidSync(uuid).clone({}, { save: true, addSource: true })).uuid, uuid);
const starting = (item) => ({ ...item, system: { ...item.system, starting: true } });

test("a Factions actor starts with the public traits, and a duplicate or import gets none twice", async ({ gm }) => {
  const names = "Ability Awareness Body General Move Notice Reaction Reasoning Sensory Sneak Supernatural".split(" ");
  const uuid = await createActor(gm, { name: "Tam", type: "factionsNpc" });
  const exported = await gm.evaluate((uuid) => fromUuidSync(uuid).toObject(), uuid);
  for (const made of [uuid, await duplicate(gm, uuid), await createActor(gm, exported)])
    expect(await namesOn(gm, made)).toEqual(names);

  await gm.evaluate(async (uuid) => {
    const actor = fromUuidSync(uuid);
    await actor.deleteEmbeddedDocuments(
      "Item",
      actor.items.map(({ id }) => id),
    );
  }, uuid);
  expect(await namesOn(gm, await duplicate(gm, uuid))).toEqual([]);
});

test("characters start with the world's list, and with what it hangs from", async ({ gm }) => {
  const [mind, lore, runes] = branch(["Mind", 2], ["Lore", 1], ["Runes", 0]);
  await createItems(gm, [starting(faeSkill("Climb", 5)), faeSkill("Swim", 5), mind, lore, starting(runes)]);
  expect(await namesOn(gm, await createActor(gm, { name: "Ash", type: "faeCharacter" }))).toEqual(["Climb"]);
  expect(await namesOn(gm, await createActor(gm, { name: "Imp", type: "faeNpc" }))).toEqual([]);
  const sheet = await openSheet(gm, await createActor(gm, { name: "Tam", type: "factionsCharacter" }));
  await expect(row(sheet, "Runes")).toContainText("3 + 1d6");
});

test("a duplicate improves on its own", async ({ gm }) => {
  const original = await createActor(gm, MAREN);
  const copy = await duplicate(gm, original);
  await clickRoll(await openSheet(gm, copy), "Sword", [100, 53], [10, 7]);
  await expect.poll(() => itemsOf(gm, copy, "rating")).toEqual({ Sword: 43 });
  expect(await namesOn(gm, copy)).toEqual(["Sword"]);
  expect(await itemsOf(gm, original, "rating")).toEqual({ Sword: 42 });
});

test("keys are kept if free, made if not, and counted for each game apart", async ({ gm }) => {
  const keyed = (name, key) => faeSkill(name, 1, "strength", { key });
  const items = [
    faeSkill("Bow", 1),
    keyed("Archery", "bow"),
    keyed("St. Elmo", "a.b"),
    faeSkill("剣術", 1),
    faeSkill("Luck", 1),
  ];
  const uuid = await createActor(gm, { ...MAREN, items });
  await gm.evaluate(
    ([uuid, items]) =>
      fromUuidSync(uuid)
        .createEmbeddedDocuments("Item", items)
        .then(() => {}),
    [uuid, [faeSkill("BOW", 1), keyed("Sling", "bow")]],
  );
  expect(await itemsOf(gm, uuid, "key")).toEqual({
    Bow: "bow-2",
    Archery: "bow",
    "St. Elmo": "st-elmo",
    剣術: "剣術",
    Luck: "luck-2",
    BOW: "bow-3",
    Sling: "sling",
  });
  for (const item of await createItems(gm, [faeSkill("Sneak", 1), { name: "Sneak", type: "factionsSkill" }]))
    expect(await storedAt(gm, item, "system.key")).toBe("sneak");
});

test("characters have linked tokens, and each NPC token is edited and rolled apart", async ({ gm }) => {
  const linked = async (data) => storedAt(gm, await createActor(gm, data), "prototypeToken.actorLink");
  expect([await linked(MAREN), await linked(NIX), await linked({ ...NIX, type: "factionsNpc" })]).toEqual([
    true,
    true,
    false,
  ]);
  expect(await linked({ ...MAREN, prototypeToken: { actorLink: false } })).toBe(false);

  const guard = await createActor(gm, faeActor("Bog Guard", { luck: 20 }, [faeSkill("Spear", 30)], "faeNpc"));
  const [first, second] = await placeTokens(gm, [guard, guard]);
  const sheet = await openSheet(gm, second);
  await enter(sheet, "Rating of Spear", 45);
  await gm.evaluate((uuid) => fromUuidSync(uuid).token.object.control(), first);
  await expect(await clickRoll(sheet, "Spear", [100, 50])).toContainText(/MCS 52.*Success/s);
  for (const other of [first, guard]) expect(await itemsOf(gm, other, "rating")).toEqual({ Spear: 30 });
});

test("a hidden token's sheet and macro roll for the GM alone", async ({ gm, player1 }) => {
  const [lurker] = await placeTokens(gm, [await createActor(gm, { ...MAREN, type: "faeNpc" })], { hidden: true });
  await clickRoll(await openSheet(gm, lurker), "Sword");
  await gm.evaluate((uuid) => game.system.api.roll(uuid, "Sword").then(() => {}), lurker);
  await settled(gm, player1);
  await expect(player1.locator("#chat")).not.toContainText(/Maren|Sword/);
});

test("the game setting hides the other game's types and settings, and breaks no actor", async ({ gm }) => {
  const uuid = await createActor(gm, MAREN);
  await saveSettings(gm, { game: "factions" });
  for (const again of [false, true]) {
    if (again) await reload(gm);
    const form = await openSettings(gm);
    await expect(form).toContainText("Initiative trait");
    await expect(form).not.toContainText("Easy Math");
    await saveSettings(gm, {});
  }
  for (const tab of ["actors", "items"]) {
    await showTab(gm, tab);
    await gm.locator(`#${tab} [data-action=createEntry]`).click();
    const types = gm.locator("dialog.application [name=type]");
    await expect(types).toContainText("Factions");
    await expect(types).not.toContainText("Fae Domains");
    await gm.keyboard.press("Escape");
  }
  await expect(await clickRoll(await openSheet(gm, uuid), "Sword", [100, 90])).toContainText("MCS 51");
});

test("a new world greets its GM once, and no player", async ({ gm, player1, join }) => {
  await join("Assistant");
  await reload(gm);
  await settled(gm, player1);
  await expect(gm.locator("#chat").getByText("Three steps to your first roll")).toHaveCount(1);
  await expect(player1.locator("#chat")).not.toContainText("Three steps");
});
