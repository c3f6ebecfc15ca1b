import { expect, say, settled, test } from "../support/table.ts";
import { button, cards, clickRoll, createActor, faeSkill, MAREN, ODILE, openSheet } from "./cast.ts";
import { cardFrom, createItems, dots, expectWarning, field, itemsOf, row } from "./sheet-actions.ts";

const NOTES = '<p>Left-handed.</p><section class="secret"><p>A changeling.</p></section>';

test("an Observer reads, and can neither roll nor edit until made an owner", async ({ gm, player1 }) => {
  const uuid = await createActor(gm, { ...ODILE, system: { notes: NOTES } }, { Player1: "OBSERVER" });
  const sheet = await openSheet(player1, uuid);
  await expect(row(sheet, "Notice")).toContainText("6 + 2d10");
  await expect(sheet).toContainText("Left-handed.");
  expect(await sheet.innerHTML()).not.toContain("changeling");
  await expect(sheet.locator(".window-content :is(button, input):enabled")).toHaveCount(0);
  await dots(sheet, "Dots of Notice").locator("[data-pip='4']").click({ force: true });
  await dots(sheet, "Dots of Notice").press("3");
  await player1.evaluate((uuid) => game.system.api.roll(uuid, "Notice"), uuid);
  await expectWarning(player1, "Only an owner of Odile can roll for them.");
  await say(player1, "/check Notice");
  await expectWarning(player1, /^Select a Factions token/);
  await settled(player1, gm);
  await expect(cards(gm)).toHaveCount(0);
  expect(await itemsOf(gm, uuid, "dots")).toMatchObject({ Notice: 2 });

  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .update({ "ownership.default": 0, [`ownership.${game.users.getName("Player1").id}`]: 3 })
        .then(() => {}),
    uuid,
  );
  await expect(await clickRoll(sheet, "Notice", [10, 3], [10, 6])).toContainText("Total 12");
});

test("an Observer can filter a list, and follow a link in an item", async ({ gm, player1 }) => {
  const items = Array.from({ length: 12 }, (_, n) => faeSkill(`Craft ${n}`, n));
  const sheet = await openSheet(player1, await createActor(gm, { ...MAREN, items }, { Player1: "OBSERVER" }));
  await field(sheet, "Filter").pressSequentially("ft 11");
  await expect(sheet.locator("[data-item-id]")).toHaveCount(1);

  const system = { description: "<p>[[/test 45]]{Read it}</p>" };
  const [scroll] = await createItems(gm, [{ name: "Scroll", type: "gear", system, ownership: { default: 2 } }]);
  const item = await openSheet(player1, scroll);
  await expect(field(item, "Quantity")).toBeDisabled();
  await expect(await cardFrom(player1, () => button(item, "Read it").click())).toContainText("MCS 45");
});

test("a Limited user is sent the name and portrait alone", async ({ gm, player1 }) => {
  for (const data of [MAREN, ODILE]) {
    const uuid = await createActor(gm, { ...data, system: { notes: NOTES } }, { Player1: "LIMITED" });
    const sheet = await openSheet(player1, uuid);
    await expect(field(sheet, "Name")).toHaveValue(data.name);
    await expect(sheet.locator("img")).toBeVisible();
    expect(await sheet.innerHTML()).not.toMatch(/Sword|Strength|Wounds|Notice|Focus|Left-handed/);
  }
});

test("the dialog's message mode keeps a roll from those whom it leaves out", async ({ gm, player1, player2 }) => {
  const uuid = await createActor(gm, MAREN, { Player1: "OWNER" });
  const sheet = await openSheet(player1, uuid);
  const pages = [gm, player1, player2];
  for (const [mode, ...sees] of [
    ["gm", true, true, false],
    ["blind", true, false, false],
    ["self", false, true, false],
  ]) {
    await button(sheet, "Sword").click({ modifiers: ["Shift"] });
    const form = player1.locator(".application.ff-dialog");
    await field(form, "Message mode").selectOption(mode);
    await cardFrom(player1, () => button(form, "Roll").click());
    await settled(...pages);
    const shown = await Promise.all(pages.map((page) => cards(page).last().innerHTML()));
    expect(
      shown.map((html) => /Sword|MCS|Success|Failure/.test(html)),
      mode,
    ).toEqual(sees);
  }
});
