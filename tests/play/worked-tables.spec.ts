import { expect, forceDice, reload, saveSettings, settled, showTab, test } from "../support/table.ts";
import { d10 } from "./cards.ts";
import { BRUTUS, button, cards, clickRoll, createActor, dialog, MAREN, NIX, ODILE, openSheet } from "./cast.ts";
import { add, answer, cardFrom, dots, enter, field, row } from "./sheet-actions.ts";

/** Makes an actor from the sidebar, and hands it to a player. */
async function makeActor(gm, name, type, owner) {
  await showTab(gm, "actors");
  await gm.locator("#actors [data-action=createEntry]").click();
  const form = gm.locator("dialog.application");
  await form.locator("[name=name]").fill(name);
  await form.locator("[name=type]").selectOption({ label: type });
  await form.locator("button[type=submit]").click();
  await gm.waitForFunction((name) => game.actors.getName(name), name);
  return gm.evaluate(
    async ([name, owner]) =>
      (await game.actors.getName(name).update({ ownership: { [game.users.getName(owner).id]: 3 } })).uuid,
    [name, owner],
  );
}

const verdict = (card) => card.locator(".ff-verdict");

async function logOf(page) {
  await settled(page);
  return cards(page).locator(".ff-result").allTextContents();
}

async function expectOneLog(roller, ...others) {
  await settled(roller, ...others);
  const log = await logOf(roller);
  await reload(roller);
  for (const page of [roller, ...others]) expect(await logOf(page)).toEqual(log);
}

test("Brutus, made on his sheet, rolls every row of his table for everyone", async ({ gm, player1, player2 }) => {
  test.slow();
  const uuid = await makeActor(gm, "Brutus", "Fae Domains character", "Player1");
  await settled(gm, player1);
  const sheet = await openSheet(player1, uuid);
  await enter(sheet, "Strength", 63);
  await enter(sheet, "Luck", 37);
  await add(sheet, "Add skill", { Name: "Sword", Rating: 25, "Primary Attribute": "Strength", Category: "Combat" });
  await expect(row(sheet, "Sword")).toContainText("35");
  const sword = (roll, ...later) => clickRoll(sheet, "Sword", [100, roll], ...d10(...later));
  const rule = async (values) => {
    await saveSettings(gm, values);
    await settled(gm, player1);
  };

  const first = await sword(2);
  await expect(first).toContainText(/Brutus.*Sword 25.*Strength 63 \+6.*Luck 37 \+4.*MCS 35/s);
  await expect(verdict(first)).toHaveText("Success Margin 2");
  await expect(verdict(await sword(35, 1, 1))).toHaveText("Success Margin 35");
  await expect(verdict(await sword(36, 1))).toHaveText("Failure");
  await expect(verdict(await sword(38))).toHaveText("Failure");
  await expect(verdict(await sword(100))).toHaveText("Failure");
  await expect(verdict(await sword(1))).toHaveText("Success Margin 1");

  await rule({ easyMath: true });
  await expect(sheet).toContainText("Easy Math");
  await expect(await sword(2)).toContainText(/Success Margin 0.*Easy Math/s);
  await rule({ luckyStrike: true });
  await expect(await sword(1)).toContainText(/Success Margin 100.*Lucky Strike/s);
  await rule({ botch: true });
  await expect(verdict(await sword(100))).toHaveText("Botch");

  await enter(sheet, "Rating of Sword", 110);
  await expect(await sword(96)).toContainText(/MCS 120.*Failure.*always fails/s);
  await expectOneLog(player1, gm, player2);
  await expect(verdict(cards(player1).first())).toHaveText("Success Margin 2");
});

test("Nix, made on his sheet, rolls every row of his table for everyone", async ({ gm, player1, player2 }) => {
  test.slow();
  const uuid = await makeActor(gm, "Nix", "Factions character", "Player2");
  await settled(gm, player2);
  const sheet = await openSheet(player2, uuid);
  await dots(sheet, "Rating of Awareness").locator("[data-pip='3']").click();
  await dots(sheet, "Rating of Sensory").locator("[data-pip='2']").click();
  await dots(sheet, "Dots of Notice").press("2");
  await expect(row(sheet, "Notice")).toContainText("5 + 2d10");

  for (const [faces, text] of [
    [[3, 7], /Awareness 3.*Sensory 2.*d10, dropped.*Total 12 Reaches Moderate 12/s],
    [[3, 10, 6], /d10, extra.*Total 21 .*Critical Success/s],
    [[1, 1, 4], /Total 1 .*Critical Failure/s],
    [[10, 10, 10], /Total 25 /],
    [[1, 2], /Total 7 /],
  ])
    await expect(await clickRoll(sheet, "Notice", ...d10(...faces))).toContainText(text);
  await expect(await clickRoll(sheet, "Awareness", [6, 4])).toContainText("Total 7");
  await expect(await clickRoll(sheet, "Sensory", [6, 4])).toContainText("Total 9");
  await expectOneLog(player2, gm, player1);
});

test("wound and fatigue levels follow the setting, the tracks and their maximums", async ({ gm }) => {
  const sheet = await openSheet(gm, await createActor(gm, BRUTUS));
  await enter(sheet, "WP", 20);
  const wounds = sheet.getByRole("textbox", { name: "Wounds", exact: true });
  await wounds.fill("16");
  await expect(await clickRoll(sheet, "Sword", [100, 90])).toContainText("MCS 35");
  await saveSettings(gm, { woundLevels: true });
  for (const [taken, mcs] of [
    [10, 35],
    [11, 25],
    [15, 25],
    [16, 15],
  ]) {
    await wounds.fill(String(taken));
    await expect(await clickRoll(sheet, "Sword", [100, 90])).toContainText(`MCS ${mcs}`);
  }
  await expect(sheet).toContainText("−20 to all tests");
  await sheet.getByRole("textbox", { name: "Fatigue", exact: true }).fill("6");
  await expect(await clickRoll(sheet, "Sword", [100, 90])).toContainText("MCS 15");
  await expect(sheet).toContainText("Enter FP");
  await enter(sheet, "FP", 10);
  await expect(await clickRoll(sheet, "Sword", [100, 90])).toContainText(/Fatigue −10.*MCS 5/s);
});

async function rollWith(sheet, name, values, ...dice) {
  const page = sheet.page();
  await forceDice(page, ...dice);
  await button(sheet, `Roll ${name} with options`).click();
  return cardFrom(page, () => answer(page, values));
}

test("each Factions ruling changes the next card and leaves the last", async ({ gm }) => {
  const sheet = await openSheet(gm, await createActor(gm, NIX));
  const meet = () => rollWith(sheet, "Notice", { Difficulty: "Moderate" }, ...d10(3, 7));
  const [met, fumbled] = [await meet(), await clickRoll(sheet, "Sensory", [6, 1], [10, 4])];
  await saveSettings(gm, { meetsDifficulty: false, untrainedCritical: false });
  await expect(await meet()).toContainText(/Failure.*must beat/s);
  await expect(await clickRoll(sheet, "Sensory", [6, 1])).toContainText(/Total 6 .*only a 1/s);
  await reload(gm);
  await expect(verdict(met)).toHaveText("Success 0 successes");
  await expect(fumbled).toContainText(/Total 1 .*Critical Failure/s);
});

test("an old card keeps its rating and rules", async ({ gm }) => {
  const sheet = await openSheet(gm, await createActor(gm, MAREN));
  await clickRoll(sheet, "Sword", [100, 34]);
  await saveSettings(gm, { easyMath: true });
  await enter(sheet, "Rating of Sword", 30);
  await clickRoll(sheet, "Sword", [100, 34]);
  await reload(gm);
  await expect(cards(gm)).toContainText([/MCS 51.*Margin 34/s, /MCS 39.*Margin 30/s]);
});

test("the ends of the percentile range", async ({ gm }) => {
  const sheet = await openSheet(gm, await createActor(gm, MAREN));
  for (const [modifier, text, ...dice] of [
    ["+60", /MCS 111.*Success Margin 95/s, [100, 95]],
    ["+60", /MCS 111.*Failure/s, [100, 96]],
    ["−70", /MCS 1\s.*Success Margin 1/s, [100, 1], [10, 1], [10, 1]],
    ["−70", /MCS 1\s.*Failure/s, [100, 2], [10, 1]],
  ])
    await expect(await rollWith(sheet, "Sword", { "Modifier 1": modifier }, ...dice)).toContainText(text);
});

test("the bottom of the pool's range, with the base and pool shown while typing", async ({ gm }) => {
  const sheet = await openSheet(gm, await createActor(gm, ODILE));
  const easy = (...faces) => rollWith(sheet, "Notice", { Difficulty: "Easy" }, ...d10(...faces));
  const low = await easy(1, 2);
  await expect(low).toContainText(/Total 8.*Success/s);
  await expect(low).not.toContainText("Critical");
  await expect(await easy(1, 1, 4)).toContainText(/Total 2\s.*Failure.*Critical Failure/s);

  await button(sheet, "Notice").click({ modifiers: ["Shift"] });
  await button(dialog(gm), "−2").click();
  await field(dialog(gm), "Reason for modifier 1").fill("Fog");
  await expect(dialog(gm)).toContainText(/Fog PEN −2.*4 \+ 2d10/s);
});
