import { expect, settled, test } from "../support/table.ts";
import {
  branch,
  BRUTUS,
  button,
  cards,
  clickRoll,
  closeSheet,
  createActor,
  dialog,
  faeSkill,
  MAREN,
  NIX,
  openSheet,
} from "./cast.ts";
import {
  add,
  answer,
  createItems,
  dots,
  drag,
  enter,
  expectWarning,
  field,
  fillIn,
  itemsOf,
  row,
  storedAt,
  toggleEditing,
  worldItem,
} from "./sheet-actions.ts";

const weapon = (name, skill) => ({ name, type: "faeWeapon", system: { skill, damage: 10 } });
const category = (sheet, key) => sheet.locator(`[data-accepts=faeSkill][data-value=${key}]`);

test("a Fae skill is added, renamed, moved and deleted on the sheet", async ({ gm }) => {
  const uuid = await createActor(gm, { ...MAREN, items: [...MAREN.items, weapon("Claymore", "Sword")] });
  const sheet = await openSheet(gm, uuid);
  await toggleEditing(sheet);
  await add(sheet, "Add skill", { Name: "Parry", "Primary Attribute": "Agility", "Supporting skill": "Sword" });
  await enter(sheet, "Name of Parry", "Riposte");
  await fillIn(sheet, { "Category of Riposte": "Combat" });
  await drag(row(sheet, "Sword"), category(sheet, "art"));
  expect(await itemsOf(gm, uuid, "category")).toMatchObject({ Riposte: "combat", Sword: "art" });
  expect(await itemsOf(gm, uuid, "key")).toMatchObject({ Riposte: "parry" });

  await button(sheet, "Delete Sword").click();
  await expect(dialog(gm)).toContainText("These use it, and will stay: Claymore, Riposte.");
  await button(dialog(gm), "Cancel").click();
  await button(sheet, "Delete Sword").click();
  await answer(gm);
  await expect(row(sheet, "Claymore")).toContainText("Sword (not on the sheet)");

  await closeSheet(gm, uuid);
  await openSheet(gm, uuid);
  await expect(await clickRoll(sheet, "Riposte", [100, 90])).toContainText(/not on the sheet.*MCS 8/s);
});

test("a branch is grown, moved and cut down, with a warning of what goes with it", async ({ gm }) => {
  const uuid = await createActor(gm, NIX);
  const sheet = await openSheet(gm, uuid);
  await toggleEditing(sheet);
  await add(sheet, "Add Attribute", { Name: "Body", Rating: 4 });
  await add(sheet, "Add a Talent under Body", { Name: "Agility", Rating: 3 });
  await add(sheet, "Add a Skill under Agility", { Name: "Dodge", Dots: 1 });
  await enter(sheet, "Name of Agility", "Grace");
  await expect(row(sheet, "Dodge")).toContainText("7 + 1d10");
  await drag(row(sheet, "Notice"), row(sheet, "Dodge"));
  await expect(row(sheet, "Notice")).toContainText("7 + 2d10");

  await button(sheet, "Delete Body").click();
  await expect(dialog(gm)).toContainText("go with it: Grace, Notice, Dodge.");
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .items.getName("Dodge")
        .delete()
        .then(() => {}),
    uuid,
  );
  await answer(gm);
  expect(Object.keys(await itemsOf(gm, uuid, "key"))).toEqual(["Awareness", "Sensory"]);
});

test("dots are set by click and key, and the last filled one empties", async ({ gm }) => {
  const notice = dots(await openSheet(gm, await createActor(gm, NIX)), "Dots of Notice");
  for (const [act, value] of [
    [() => notice.locator("[data-pip='4']").click(), "4"],
    [() => notice.locator("[data-pip='4']").click(), "3"],
    [() => notice.press("ArrowLeft"), "2"],
    [() => notice.press("Home"), "0"],
    [() => notice.press("ArrowLeft"), "0"],
  ]) {
    await act();
    await settled(gm);
    await expect(notice).toHaveAttribute("aria-valuenow", value);
  }
});

test("a trait whose parent is missing says so, and rolls only once it is placed", async ({ gm }) => {
  const [awareness, sensory, notice] = NIX.items;
  const lost = { ...sensory, system: { rating: 2, attribute: "gone" } };
  const sheet = await openSheet(gm, await createActor(gm, { ...NIX, items: [awareness, lost, notice] }));
  await expect(row(sheet, "Sensory")).toContainText("Its Attribute is missing");
  await button(sheet, "Notice").click();
  await expectWarning(gm, "Notice cannot be rolled until Sensory is placed in the tree.");
  await expect(cards(gm)).toHaveCount(0);
  await toggleEditing(sheet);
  await fillIn(sheet, { "Attribute of Sensory": "Awareness" });
  await expect(row(sheet, "Notice")).toContainText("5 + 2d10");
});

test("items are dragged in once, and never from the other game", async ({ gm }) => {
  await createItems(gm, [faeSkill("Climb", 5), NIX.items[0], { name: "Rope", type: "gear" }]);
  const uuid = await createActor(gm, MAREN);
  const sheet = await openSheet(gm, uuid);
  for (const name of ["Climb", "Rope", "Climb"]) await drag(await worldItem(gm, name), sheet);
  await expectWarning(gm, "Maren already has Climb.");
  await drag(await worldItem(gm, "Awareness"), sheet);
  await expectWarning(gm, "Awareness does not belong to Fae Domains.");
  await gm.evaluate(([uuid, item]) => fromUuidSync(uuid).createEmbeddedDocuments("Item", [item]), [uuid, NIX.items[0]]);
  await expectWarning(gm, "Awareness does not belong to Fae Domains.");
  expect((await storedAt(gm, uuid, "items")).map(({ name }) => name)).toEqual(["Sword", "Climb", "Rope"]);
});

test("a Skill that is dragged in finds its Talent by name, or else takes the one that it lands on", async ({ gm }) => {
  await createItems(gm, [
    ...branch(["Awareness", 1], ["Sensory", 0], ["Listen", 1]),
    ...branch(["Body", 1], ["Grace", 0], ["Dodge", 3]),
    { name: "Leap", type: "factionsSkill", system: { talent: "grace" } },
  ]);
  const sheet = await openSheet(gm, await createActor(gm, NIX));
  await drag(await worldItem(gm, "Listen"), sheet);
  await drag(await worldItem(gm, "Dodge"), row(sheet, "Sensory"));
  await drag(await worldItem(gm, "Leap"), sheet);
  await expect(row(sheet, "Listen")).toContainText("5 + 1d10");
  await expect(row(sheet, "Dodge")).toContainText("5 + 3d10");
  await expect(row(sheet, "Leap")).toContainText("Its Talent is missing");
});

test("a folder brings in a whole tree, in any order, and nothing twice", async ({ gm }) => {
  const folder = await gm.evaluate(async () => (await Folder.create({ name: "Our tree", type: "Item" })).id);
  const items = [...branch(["Body", 4], ["Grace", 3], ["Dodge", 1]).reverse(), ...NIX.items, faeSkill("Climb", 5)];
  await createItems(
    gm,
    items.map((item) => ({ ...item, folder })),
  );
  const uuid = await createActor(gm, NIX);
  const sheet = await openSheet(gm, uuid);
  await drag(await worldItem(gm, "Our tree"), sheet);
  await expectWarning(gm, "Climb does not belong to Factions.");
  await expect(row(sheet, "Dodge")).toContainText("7 + 1d10");
  expect(await storedAt(gm, uuid, "items")).toHaveLength(6);
});

test("a weapon from another sheet keeps to the skill of the same name, whatever the keys", async ({ gm }) => {
  const giver = { ...MAREN, items: [faeSkill("Axe", 10, "strength", { key: "sword" }), weapon("Hatchet", "sword")] };
  const from = await openSheet(gm, await createActor(gm, giver));
  const to = await openSheet(gm, await createActor(gm, { ...MAREN, items: [...MAREN.items, faeSkill("Axe", 20)] }));
  await drag(row(from, "Hatchet"), to);
  await expect(row(to, "Hatchet")).toContainText(/Axe.*29/s);
});

test("gear and traits are listed, and opened from their rows", async ({ gm }) => {
  const uuid = await createActor(gm, NIX);
  const sheet = await openSheet(gm, uuid);
  await toggleEditing(sheet);
  await add(sheet, "Add gear", { Name: "Torch", Quantity: 3 });
  await add(sheet, "Add trait", { Name: "Greedy", Kind: "Disadvantage" });
  await toggleEditing(sheet);
  await expect(row(sheet, "Greedy")).toContainText("Disadvantage");
  await button(sheet, "Torch").click();
  await enter(gm.locator(".application:has(.ff-item)"), "Quantity", 2);
  await expect(field(sheet, "Quantity of Torch")).toHaveValue("2");
});

test("the portrait and the notes are saved, and open notes outlast another's change", async ({ gm }) => {
  const uuid = await createActor(gm, MAREN);
  const sheet = await openSheet(gm, uuid);
  const img = "systems/fae-factions/assets/gear.svg";
  await button(sheet, "Change the portrait").click();
  await gm.locator(".file-picker [name=file]").fill(img);
  await gm.locator(".file-picker button[type=submit]").click();
  await expect(sheet.locator(`img[src="${img}"]`)).toBeVisible();

  const notes = sheet.locator("prose-mirror");
  await notes.hover();
  await notes.locator("button.toggle").click();
  await gm.keyboard.type("Owes the ferryman");
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .update({ "system.reaction": 61 })
        .then(() => {}),
    uuid,
  );
  await settled(gm);
  await gm.keyboard.type(" a song");
  await notes.locator("[data-action=save]").click();
  await settled(gm);
  await expect(notes).toContainText("Owes the ferryman a song");
  expect(await storedAt(gm, uuid, "system.notes")).toContain("Owes the ferryman a song");
});

test("the filter narrows a long list without regard to case or accents, and keeps a match's branch", async ({ gm }) => {
  const items = [faeSkill("Lore (Fée Courts)", 20), ...Array.from({ length: 12 }, (_, n) => faeSkill(`Craft ${n}`, n))];
  const fae = await openSheet(gm, await createActor(gm, { ...MAREN, items }));
  await field(fae, "Filter").pressSequentially("FEE c");
  await expect(fae.locator("[data-item-id] [data-action=roll]")).toHaveText(["Lore (Fée Courts)"]);
  await field(fae, "Filter").pressSequentially("x");
  await expect(fae).toContainText("Nothing matches the filter.");

  const tree = [1, 2, 3, 4].flatMap((n) => branch([`A${n}`, 1], [`T${n}`, 1], [`S${n}`, 1]));
  const factions = await openSheet(gm, await createActor(gm, { ...NIX, items: tree }));
  await field(factions, "Filter").fill("t3");
  await expect(factions.locator("[data-action=roll]")).toHaveText(["A3", "T3", "S3"]);
});

test("outside editing a drag moves nothing, and no skill is added twice", async ({ gm }) => {
  const items = [faeSkill("Sword", 25), faeSkill("Harp", 30, "charisma", { category: "art" })];
  const uuid = await createActor(gm, { ...BRUTUS, items });
  const sheet = await openSheet(gm, uuid);
  await drag(row(sheet, "Sword"), row(sheet, "Harp"));
  await expectWarning(gm, "To move Sword, click Edit first.");
  await toggleEditing(sheet);
  await button(sheet, "Add skill").click();
  await fillIn(dialog(gm), { Name: "sword", "Primary Attribute": "Agility" });
  await button(dialog(gm), "Add").click();
  await expectWarning(gm, "Brutus already has Sword.");
  expect(await itemsOf(gm, uuid, "category")).toEqual({ Sword: "general", Harp: "art" });
});
