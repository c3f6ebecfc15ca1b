// Playing without a mouse, and keeping one's place while the sheet redraws.
import { expect, forceDice, say, setTheme, settled, test } from "../support/table.ts";
import { answer, card, change, correct, d10, d100, oppose, request, setRule } from "./cards.ts";
import { BRUTUS, button, cards, createActor, dialog, faeActor, MAREN, NIX, openSheet } from "./cast.ts";
import { fortySkills } from "./gallery/people.ts";

const SCHOLAR = faeActor("Scholar", { strength: 50, luck: 30 }, fortySkills());

/** The rich text editor has an Edit button too, but not one that stays pressed. */
const editButton = (sheet) => button(sheet, "Edit").and(sheet.locator("[aria-pressed]"));
const scrollOf = (sheet) => sheet.locator(".ff-body").evaluate(({ scrollTop }) => scrollTop);
const ratingOf = (page, uuid, name) =>
  page.evaluate(([uuid, name]) => fromUuidSync(uuid).items.getName(name).system.rating, [uuid, name]);

/** Presses Tab until the focus arrives. */
async function tabTo(target) {
  await expect(target).toBeAttached();
  const hasFocus = () => target.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < 150 && !(await hasFocus()); presses++) await target.page().keyboard.press("Tab");
  await expect(target).toBeFocused();
}

async function activate(target, key = "Enter") {
  await tabTo(target);
  await target.page().keyboard.press(key);
}

test("a Fae player rolls, undoes a gain and adds a skill by keyboard", async ({ gm }) => {
  const sheet = await openSheet(gm, await createActor(gm, BRUTUS));
  await forceDice(gm, [100, 36], [10, 4]);
  await activate(button(sheet, "Sword"));
  await expect(sheet.getByLabel("Rating of Sword")).toHaveValue("26");
  await activate(button(cards(gm), "Undo"), "Space");
  await expect(sheet.getByLabel("Rating of Sword")).toHaveValue("25");

  await activate(button(sheet, "Roll Sword with options"));
  await expect(dialog(gm).getByLabel("Modifier 1", { exact: true })).toBeFocused();
  await forceDice(gm, [100, 10]);
  await gm.keyboard.type("+10\n");
  await expect(cards(gm).last()).toContainText("MCS 45");

  await activate(editButton(sheet));
  await activate(button(sheet, "Add skill"));
  await expect(dialog(gm).getByLabel("Name")).toBeFocused();
  await gm.keyboard.type("Swim");
  await activate(dialog(gm).getByLabel("Primary Attribute"), "ArrowDown");
  await activate(button(dialog(gm), "Add"));
  await expect(sheet.getByLabel("Name of Swim")).toHaveValue("Swim");
});

test("Space presses a link and the request button, where it would otherwise pause the game", async ({ gm }) => {
  await say(gm, "[[/test 45]]{Leap}");
  await forceDice(gm, [100, 12]);
  await button(gm.locator("#chat"), "Leap").press("Space");
  await expect(cards(gm)).toContainText("Margin 12");
  await button(gm, "Request a roll").press("Space");
  await expect(dialog(gm)).toBeVisible();
});

test("dots are one tab stop, set by arrows and digits", async ({ gm }) => {
  const sheet = await openSheet(gm, await createActor(gm, NIX));
  const dots = sheet.getByRole("slider", { name: "Dots of Notice" });
  await tabTo(button(sheet, "Notice"));
  await gm.keyboard.press("Tab");
  for (const [key, value] of Object.entries({ ArrowRight: "3", ArrowLeft: "2", Digit4: "4", Digit0: "0" })) {
    await gm.keyboard.press(key);
    await expect(dots).toHaveAttribute("aria-valuenow", value);
    await expect(dots).toBeFocused();
  }
  await gm.keyboard.press("Tab");
  await expect(button(sheet, "Roll Notice with options")).toBeFocused();
});

test("editing the 35th of 40 skills and pressing Tab keeps the scroll and moves on", async ({ gm }) => {
  const uuid = await createActor(gm, SCHOLAR);
  const sheet = await openSheet(gm, uuid);
  await editButton(sheet).click();
  for (const [theme, rating] of Object.entries({ light: 71, dark: 72 })) {
    await setTheme(gm, theme);
    await sheet.getByLabel("Rating of Knack 35").fill(String(rating));
    await sheet.getByLabel("Rating of Knack 35").evaluate((input) => input.scrollIntoView({ block: "center" }));
    const scroll = await scrollOf(sheet);
    expect(scroll).toBeGreaterThan(0);
    await gm.keyboard.press("Tab");
    await expect.poll(() => ratingOf(gm, uuid, "Knack 35")).toBe(rating);
    await settled(gm);
    await expect(sheet.getByLabel("Primary Attribute of Knack 35")).toBeFocused();
    expect(await scrollOf(sheet)).toBe(scroll);
  }
});

test("another user's update takes no focus, scroll, filter or half-typed text", async ({ gm, player1 }) => {
  const uuid = await createActor(gm, SCHOLAR, { Player1: "OWNER" });
  const sheet = await openSheet(player1, uuid);
  await player1.evaluate((uuid) => void fromUuidSync(uuid).sheet.setPosition({ height: 360 }), uuid);
  await editButton(sheet).click();
  await sheet.getByLabel("Filter").fill("knack 3");
  await expect(sheet.getByLabel("Rating of Knack 01")).toHaveCount(0);
  const rating = sheet.getByLabel("Rating of Knack 39");
  await rating.selectText();
  await player1.keyboard.type("6");
  const scroll = await scrollOf(sheet);
  expect(scroll).toBeGreaterThan(0);

  await gm.evaluate(async (uuid) => {
    const actor = fromUuidSync(uuid);
    await actor.update({ "system.wounds.value": 5 });
    await actor.items.getName("Knack 30").update({ "system.base": 99 });
  }, uuid);
  await expect(sheet.getByLabel("Rating of Knack 30")).toHaveValue("99");
  await expect(rating).toBeFocused();
  await expect(sheet.getByLabel("Filter")).toHaveValue("knack 3");
  expect(await scrollOf(sheet)).toBe(scroll);
  await player1.keyboard.type("4");
  await player1.keyboard.press("Tab");
  await expect.poll(() => ratingOf(gm, uuid, "Knack 39")).toBe(64);
});

test("a card that is redrawn for someone else keeps the focus and a half-typed gain", async ({ gm, player1 }) => {
  await setRule(gm, "improvementGain", "manual");
  const brutus = await createActor(gm, BRUTUS, { Player1: "OWNER" });
  const maren = await createActor(gm, MAREN);
  const asked = await request(gm, [brutus, maren], "Sword");
  const mine = button(card(player1, asked), "Roll for Brutus");
  await mine.focus();
  const near = await answer(gm, asked, "Maren", [d100(51), ...d10(9, 9)]);
  await expect(card(player1, asked)).toContainText("1 of 2");
  await expect(mine).toBeFocused();

  const [forSkill, amount] = await card(gm, near).getByRole("textbox").all();
  await forSkill.fill("3");
  await amount.fill("19");
  await amount.press("Shift+ArrowLeft");
  const reply = await oppose(player1, near, [d100(90)]);
  await expect(card(gm, near)).toContainText("Maren wins");
  await expect(amount).toBeFocused();
  await gm.keyboard.type("2");
  await expect(amount).toHaveValue("12");
  await expect(forSkill).toHaveValue("3");

  await amount.blur();
  await change(player1, `ChatMessage.${reply}`);
  await expect(card(gm, near)).not.toContainText("Maren wins");
  await expect(amount).toHaveValue("12");
  await expect(card(gm, near).locator(":focus")).toHaveCount(0);

  await mine.focus();
  await correct(gm, asked, { Modifier: "+1" });
  await expect(card(player1, asked)).toContainText("+1");
  await expect(mine).toBeFocused();
});

test("a sheet moved into another window still rolls and edits", async ({ gm }) => {
  const uuid = await createActor(gm, NIX);
  const opened = gm.waitForEvent("popup");
  const sheet = await openSheet(gm, uuid);
  await sheet.evaluate((element) => {
    const { document: other } = open("", "detached", "width=900,height=700");
    for (const style of document.querySelectorAll("style, link")) other.head.append(style.cloneNode(true));
    other.body.append(element);
  });
  const detached = await opened;

  const dots = detached.getByRole("slider", { name: "Dots of Notice" });
  await dots.press("3");
  await expect(dots).toHaveAttribute("aria-valuenow", "3");
  await expect(dots).toBeFocused();
  await editButton(detached).click();
  await detached.getByLabel("Rating of Sensory").fill("4");
  await detached.keyboard.press("Tab");
  await expect.poll(() => ratingOf(gm, uuid, "Sensory")).toBe(4);
  await editButton(detached).click();
  await forceDice(gm, [10, 2], [10, 6], [10, 3]);
  await button(detached, "Notice").click();
  await expect(cards(gm)).toContainText("Total 13");
});
