import { expect, settled, showTab, test } from "../support/table.ts";
import {
  BRUTUS,
  button,
  createActor,
  dialog,
  faeActor,
  faeSkill,
  MAREN,
  NIX,
  notifications,
  openSheet,
} from "./cast.ts";
import { add, toggleEditing } from "./sheet-actions.ts";

const itemsOf = (page, uuid) =>
  page.evaluate((uuid) => {
    const items = uuid ? fromUuidSync(uuid).items : game.items;
    return Object.fromEntries(items.map(({ name, system }) => [name, system.rating ?? system.dots]));
  }, uuid);

async function pasteInto(sheet, text) {
  if (!(await button(sheet, "Paste").isVisible()))
    await sheet.getByRole("button", { name: "Edit", pressed: false }).first().click();
  await button(sheet, "Paste").click();
  const form = dialog(sheet.page());
  await form.getByLabel("Text", { exact: true }).fill(text);
  return form;
}

async function pasteFromTab(gm, tab, game, text) {
  await showTab(gm, tab);
  await button(gm, tab === "items" ? "Paste a list" : "Paste an NPC").click();
  await dialog(gm).getByLabel("Game").selectOption(game);
  await dialog(gm).getByLabel("Text", { exact: true }).fill(text);
  return dialog(gm);
}

async function apply(form) {
  await button(form, "Apply").click();
  await expect(form).toBeHidden();
}

const preview = (form) => form.getByRole("region", { name: "Preview" });
const step = (form, name) => preview(form).getByRole("listitem").filter({ hasText: name });

test("a wrapped stat line takes Attributes from the world, asks for the rest, and leaves the world alone", async ({
  gm,
}) => {
  await gm.evaluate((data) => CONFIG.Item.documentClass.create(data), faeSkill("Climb", 5, "agility"));
  const uuid = await createActor(gm, faeActor("Poacher", {}, [], "faeNpc"));
  const sheet = await openSheet(gm, uuid);
  const form = await pasteInto(sheet, "Bow 47%, Herb Lore\n30%, Climb 18%.\nDodge 1d6");
  await expect(step(form, "Climb")).toContainText("18, Agility");
  await expect(step(form, "Line 3")).toContainText("Dodge 1d6");
  await form.getByLabel("Primary Attribute of Bow").selectOption("agility");
  expect(await itemsOf(gm, uuid)).toEqual({});
  await apply(form);

  expect(await itemsOf(gm, uuid)).toEqual({ Bow: 47, "Herb Lore": 30, Climb: 18 });
  expect(await itemsOf(gm)).toEqual({ Climb: 5 });
  await expect(sheet.getByRole("listitem").filter({ hasText: "Bow" })).toContainText("57");
  await expect(sheet.getByRole("listitem").filter({ hasText: "Herb Lore" })).toContainText("Needs a primary Attribute");
});

test("a list adds nothing twice and lowers no rating unless told to", async ({ gm, player1 }) => {
  const uuid = await createActor(gm, BRUTUS, { Player1: "OWNER" });
  const sheet = await openSheet(player1, uuid);
  const list = "My skills\r\n\r\nRating;SKILL;Attribute\r\n5%;sword;STR\r\n10;Меч;Agility\r\n";
  let form = await pasteInto(sheet, list);
  await expect(form.getByLabel("Into").getByRole("option")).toHaveText(["Brutus", "The selected tokens"]);
  await expect(step(form, "Sword")).toContainText("stays 25; the text has 5");
  await apply(form);
  expect(await itemsOf(player1, uuid)).toEqual({ Sword: 25, Меч: 10 });
  expect(await player1.evaluate((uuid) => fromUuidSync(uuid).name, uuid)).toBe("Brutus");

  form = await pasteInto(sheet, list);
  await button(form, "Apply").click();
  await expect(notifications(player1).filter({ hasText: "nothing to add or change" })).toBeVisible();
  await form.getByLabel("Let the text lower ratings").check();
  await expect(step(form, "Sword")).toContainText("25 → 5");
  await apply(form);
  expect(await itemsOf(player1, uuid)).toEqual({ Sword: 5, Меч: 10 });
});

test("new characters start with the world's list, and NPCs do not", async ({ gm }) => {
  const list = "Skill\tRating\tAttribute\tSupport\nForge\t5\tStrength\tOre Lore\nOre Lore\t\tIntelligence";
  await apply(await pasteFromTab(gm, "items", "fae", list));
  await apply(await pasteFromTab(gm, "items", "factions", "- Body 2\n  - Athletics\n    - Move ●\n    - Sneak"));
  const smith = await createActor(gm, { name: "Smith", type: "faeCharacter" });
  expect(await itemsOf(gm, smith)).toEqual({ Forge: 5, "Ore Lore": 0 });
  expect(await gm.evaluate((uuid) => fromUuidSync(uuid).items.getName("Forge").system.support, smith)).toBe("ore-lore");
  expect(await itemsOf(gm, await createActor(gm, { name: "Rat", type: "faeNpc" }))).toEqual({});

  const runner = await itemsOf(gm, await createActor(gm, { name: "Runner", type: "factionsCharacter" }));
  expect(runner).toMatchObject({ Body: 2, Athletics: 0, Move: 1, Sneak: 0, Awareness: 1, Notice: 0, Reaction: 1 });
  expect(runner).not.toHaveProperty("General");
});

test("a tree moves a starting skill to its true branch, and a second paste updates the NPC", async ({ gm }) => {
  const block = "Name: Hound\nFocus 4, Harm 0/8\nBody 3\n\tAthletics 2\n\t\tMove ●●";
  const form = await pasteFromTab(gm, "actors", "factions", block);
  await expect(preview(form)).toContainText("Hound (new)");
  await expect(preview(form)).toContainText("General → Athletics");
  await apply(form);
  await apply(await pasteFromTab(gm, "actors", "factions", block.replace("Body 3", "Body 2")));

  const hounds = await gm.evaluate(() =>
    game.actors.map(({ type, system, items }) => ({
      type,
      focus: system.focus,
      body: items.getName("Body").system.rating,
      moves: items.filter(({ name }) => name === "Move").map(({ system }) => [system.talent, system.dots]),
    })),
  );
  expect(hounds).toEqual([{ type: "factionsNpc", focus: { value: 4, max: 4 }, body: 2, moves: [["athletics", 2]] }]);
});

const ODD_NAME = `Hunter's <b>Eye</b>, "Ear" 2`;
const ORIGINALS = [
  {
    ...BRUTUS,
    name: `Ysolde "Thorn" O'Dare`,
    system: {
      attributes: { luck: { base: 30, gains: { "a-attribute": { amount: 2 } } } },
      wounds: { value: 3, max: 20 },
    },
    items: [
      faeSkill(ODD_NAME, -5, "luck", { category: "lore", kind: "simple", support: "luck-2" }),
      faeSkill("Luck", 9),
    ],
  },
  {
    ...NIX,
    system: { focus: { value: 1, max: 4 } },
    items: [...NIX.items, { name: ODD_NAME, type: "factionsSkill", system: { dots: 7, talent: "sensory" } }],
  },
];

for (const original of ORIGINALS) {
  test(`a ${original.type} copies out as a block that pastes back the same`, async ({ gm }) => {
    const copyOf = async (sheet) => {
      if (!(await button(sheet, "Copy as text").isVisible()))
        await sheet.getByRole("button", { name: "Edit", pressed: false }).first().click();
      await button(sheet, "Copy as text").click();
      const text = await dialog(gm).getByLabel("Text", { exact: true }).inputValue();
      await button(dialog(gm), "Copy").click();
      await expect(dialog(gm)).toBeHidden();
      return text;
    };
    const uuid = await createActor(gm, original);
    const block = await copyOf(await openSheet(gm, uuid));
    await gm.evaluate((uuid) => fromUuidSync(uuid).delete(), uuid);

    const blank = await createActor(gm, { name: "Blank", type: original.type, items: original.items.slice(0, 1) });
    const sheet = await openSheet(gm, blank);
    await apply(await pasteInto(sheet, block));
    await expect(sheet.getByLabel("Name", { exact: true })).toHaveValue(original.name);
    expect(Object.keys(await itemsOf(gm, blank))).toEqual(
      expect.arrayContaining(original.items.map(({ name }) => name)),
    );
    expect(await copyOf(sheet)).toBe(block);
  });
}

test("the selected tokens each get the list, and a question is asked once", async ({ gm }) => {
  const guard = await createActor(gm, faeActor("Guard", {}, [], "faeNpc"));
  const tokens = await gm.evaluate(async (uuid) => {
    const token = { name: "Guard", actorId: fromUuidSync(uuid).id };
    const scene = await CONFIG.Scene.documentClass.create({ name: "Gate", active: true, tokens: [token, token] });
    return scene.tokens.map(({ actor }) => actor.uuid);
  }, guard);
  await gm.waitForFunction((uuid) => canvas.ready && fromUuidSync(uuid).token.object, tokens[1]);
  const form = await pasteFromTab(gm, "items", "fae", "Spear 30");
  await form.getByLabel("Into").selectOption("selected");
  await expect(form.getByRole("alert")).toHaveText("Select the tokens to paste into.");
  await gm.evaluate(
    (uuids) => uuids.forEach((uuid) => fromUuidSync(uuid).token.object.control({ releaseOthers: false })),
    tokens,
  );
  await form.getByLabel("Text", { exact: true }).fill("Spear 31");
  await form.getByLabel("Primary Attribute of Spear").selectOption("strength");
  await apply(form);
  for (const uuid of tokens) expect(await itemsOf(gm, uuid)).toEqual({ Spear: 31 });
  expect(await itemsOf(gm, guard)).toEqual({});
});

test("too much text is refused, and a failed write leaves nothing behind", async ({ gm, host, expectError }) => {
  const uuid = await createActor(gm, BRUTUS);
  const form = await pasteInto(await openSheet(gm, uuid), "");
  // Set as a paste does, in one event: `fill` types line by line.
  await form.getByLabel("Text", { exact: true }).evaluate((box) => {
    box.value = "Sword 30\n".repeat(5001);
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
  await expect(preview(form)).toContainText("at most 5,000 lines");

  expectError("That did not work");
  host.refuseWrites(({ action }) => action === "create");
  const text = "Strength 70\nSword 30, Axe 20";
  await form.getByLabel("Text", { exact: true }).fill(text);
  await button(form, "Apply").click();
  await expect(notifications(gm).filter({ hasText: "That did not work" })).toBeVisible();
  await settled(gm);
  expect(await itemsOf(gm, uuid)).toEqual({ Sword: 25 });
  expect(await gm.evaluate((uuid) => fromUuidSync(uuid).system.attributes.strength.rating, uuid)).toBe(63);
  await expect(form.getByLabel("Text", { exact: true })).toHaveValue(text);
});

test("an NPC follows the world's tree, and its flat list finds each trait's place", async ({ gm }) => {
  const pasteInto = async (tab, opener, text) => {
    await showTab(gm, tab);
    await add(gm.locator(`#${tab}`), opener, { Game: "Factions", Text: text });
  };
  await pasteInto("items", "Paste a list", "Body\n  Covert\n    Sneak\n  Hardiness\n    Toughness\n    Move");
  await pasteInto("items", "Paste a list", "Body\n  Hardiness\n    Toughness\n  Athletics\n    Move");
  await pasteInto("actors", "Paste an NPC", "Name: Cop\nBody 3\nCovert 2\nNotice ●●\nToughness 1");
  const body = await gm.evaluate(() =>
    game.actors.getName("Cop").items.map(({ system }) => `${system.fullName} ${system.value}`),
  );
  expect(body.filter((trait) => /^Body|Notice/.test(trait)).sort()).toEqual([
    "Awareness › Sensory › Notice 2",
    "Body 3",
    "Body › Athletics 0",
    "Body › Athletics › Move 0",
    "Body › Covert 2",
    "Body › Covert › Sneak 0",
    "Body › Hardiness 0",
    "Body › Hardiness › Toughness 1",
  ]);
});

test("copying names what a block cannot hold", async ({ gm }) => {
  const sheet = await openSheet(gm, await createActor(gm, { ...MAREN, items: [{ name: "Thorn", type: "faeWeapon" }] }));
  await toggleEditing(sheet);
  await button(sheet, "Copy as text").click();
  await expect(dialog(gm)).toContainText("these are left out: Thorn.");
});

test("a namesake under another parent is added, and what the actor has stays where it is", async ({ gm }) => {
  const uuid = await createActor(gm, NIX);
  await apply(await pasteInto(await openSheet(gm, uuid), "Awareness\n  Sensory\n  Empathy\n    Notice 1"));
  const notices = await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid).items.contents.flatMap(({ system }) =>
        system.dots ? [`${system.talent} ${system.dots}`] : [],
      ),
    uuid,
  );
  expect(notices.sort()).toEqual(["empathy 1", "sensory 2"]);
});

test("Move and Sneak start under Body, though the world has another General", async ({ gm }) => {
  await showTab(gm, "items");
  await add(gm.locator("#items"), "Paste a list", { Game: "Factions", Text: "Reasoning\n  General\n    Recall" });
  const uuid = await createActor(gm, { name: "Tam", type: "factionsCharacter" });
  expect(await gm.evaluate((uuid) => fromUuidSync(uuid).items.getName("Move").system.fullName, uuid)).toBe(
    "Body › General › Move",
  );
});
