// From an empty world to two rounds of combat, through our own interface.
import { expect, forceDice, say, saveSettings, settled, showTab, test } from "../support/table.ts";
import { button, cards, dialog, openSheet } from "./cast.ts";

const GAMES = {
  fae: {
    list: "Skill\tRating\tAttribute\nSword\t25\tStrength\nSpear\t10\tStrength\nListen\t30\tIntelligence",
    npc: (number) => `Name: Guard ${number}\nStrength 60, Reaction 4${number}, WP 12\nSpear 30%`,
    skill: "Listen",
    words: "/test Listen -10",
    dice: [[100, 12]],
    plain: "MCS 40",
    modified: "MCS 30",
  },
  factions: {
    list: "Awareness 3\n  Sensory 2\n    Notice ●●\n    Track\nReaction 2",
    npc: (number) => `Name: Guard ${number}\nHarm 0/8\nReaction ${number}`,
    skill: "Notice",
    words: "/check Notice hard",
    dice: [
      [10, 3],
      [10, 7],
    ],
    plain: "Total 12",
    modified: /Hard 15.*Failure/s,
  },
};

async function paste(gm, opener, text) {
  await button(gm, opener).click();
  await expect(dialog(gm).getByLabel("Text", { exact: true })).toBeFocused();
  await gm.keyboard.insertText(text);
  await button(dialog(gm), "Apply").click();
  await expect(dialog(gm)).toBeHidden();
}

async function createCharacter(gm, game, name) {
  await gm.locator("#actors [data-action=createEntry]").click();
  const form = gm.locator("dialog.application");
  await form.locator("[name=name]").fill(name);
  await expect(form.locator("[name=type]")).toHaveValue(`${game}Character`);
  await form.locator("[data-action=ok]").click();
  await expect(gm.locator(".ff-sheet")).toBeVisible();
  await gm.evaluate((name) => void game.actors.getName(name).sheet.close(), name);
  await expect(gm.locator(".ff-sheet")).toBeHidden();
}

/** What Foundry's own canvas and ownership dialog would do. */
function setTheScene(gm) {
  return gm.evaluate(async () => {
    const [ada, player] = [game.actors.getName("Ada"), game.users.getName("Player1")];
    await ada.update({ [`ownership.${player.id}`]: 3 });
    const tokens = game.actors.map(({ id, name, prototypeToken }) => ({
      actorId: id,
      name,
      actorLink: prototypeToken.actorLink,
    }));
    const scene = await CONFIG.Scene.documentClass.create({ name: "Gate", active: true, tokens });
    const combat = await CONFIG.Combat.documentClass.create({ scene: scene.id, active: true });
    const combatants = scene.tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    return ada.uuid;
  });
}

const round = (gm) => gm.evaluate(() => game.combat.round);

async function fight(gm, game) {
  await showTab(gm, "combat");
  const tracker = gm.locator("#combat");
  if (game === "factions") await tracker.locator("[data-action=rollAll]").click();
  await tracker.locator("[data-action=startCombat]").click();
  await expect(cards(gm).filter({ hasText: "Initiative, round 1" }).getByRole("group")).toHaveCount(9);
  await settled(gm);
  for (let turns = 0; (await round(gm)) < 3; turns++) {
    expect(turns).toBeLessThan(2 * 9 * 2);
    await (game === "fae" ? button(tracker, "Full −50") : tracker.locator("[data-action=nextTurn]")).click();
    await settled(gm);
  }
  await expect(cards(gm).filter({ hasText: "Initiative, round" })).toHaveCount(game === "fae" ? 3 : 1);
}

for (const [game, { list, npc, skill, words, dice, plain, modified }] of Object.entries(GAMES)) {
  test(`a first night of ${game}`, async ({ gm, player1 }) => {
    await expect(gm.locator("#chat")).toContainText("Three steps");
    await saveSettings(gm, { game });
    await showTab(gm, "items");
    await paste(gm, "Paste a list", list);
    await showTab(gm, "actors");
    for (const name of ["Ada", "Bram", "Cleo"]) await createCharacter(gm, game, name);
    for (let number = 1; number <= 6; number++) await paste(gm, "Paste an NPC", npc(number));
    const ada = await setTheScene(gm);
    await fight(gm, game);

    const rolls = cards(gm).filter({ hasNotText: "Initiative" });
    const expectRoll = async (text, act) => {
      const before = await rolls.count();
      await forceDice(player1, ...dice);
      await act();
      await expect(rolls.nth(before)).toContainText(text);
    };
    await showTab(gm, "chat");
    const sheet = await openSheet(player1, ada);
    const slot = player1.locator("#hotbar [data-slot='1']");
    await button(sheet, skill).dragTo(slot);
    await player1.waitForFunction(() => game.user.hotbar[1]);
    await expectRoll(plain, () => slot.click());
    await say(gm, `Something stirs: [[${words}]]{Quick!}`);
    await expectRoll(modified, () => button(player1.locator("#chat"), "Quick!").click());
    await expectRoll(modified, () => say(player1, words));
  });
}
