import { expect, test } from "../support/table.ts";
import { card, configure, d10, d100, fill, placeTokens, roll, setRule, submit, target } from "./cards.ts";
import { button, createActor, dialog, faeSkill, MAREN, NIX, ODILE } from "./cast.ts";

const odds = (page, label) => dialog(page).locator(`dt:text-is("${label}") + dd`);

async function expectOdds(page, expected) {
  for (const [label, value] of Object.entries(expected)) await expect(odds(page, label), label).toHaveText(value);
}

test("Fae odds follow what is typed, to both ends of the range", async ({ gm }) => {
  const maren = await createActor(gm, MAREN);
  await configure(gm, maren, "Sword");
  await expectOdds(gm, { Success: "51%", "Improvement die": "5%" });
  await fill(gm, { "Modifier 1": "+60" });
  await expectOdds(gm, { Success: "95%", "Improvement die": "0%" });
  await expect(card(gm, await submit(gm, [d100(95)]))).toContainText(/MCS 111.*Success/s);
  await expect(card(gm, await roll(gm, maren, "Sword", [d100(96)], { modifier: 60 }))).toContainText("Failure");

  await configure(gm, maren, "Sword");
  await fill(gm, { "Modifier 1": "-70" });
  await expectOdds(gm, { Success: "1%", "Improvement die": "3%" });
  await expect(card(gm, await submit(gm, [d100(1), ...d10(1, 1)]))).toContainText(/MCS 1\s.*Success/s);
  await expect(card(gm, await roll(gm, maren, "Sword", [d100(2), ...d10(1)], { modifier: -70 }))).toContainText(
    "Failure",
  );
});

test("a supporting skill shows rolled beside Quick", async ({ gm }) => {
  const items = [faeSkill("Sword", 42), faeSkill("Feint", 20, "strength", { support: "sword" })];
  await setRule(gm, "quickTest", true);
  await configure(gm, await createActor(gm, { ...MAREN, items }), "Feint");
  // 29, plus the mean of Margins 1 to 51 over a hundred rolls; or 29 plus 4.
  await expectOdds(gm, { "Success, support rolled": "42.3%", "Success, Quick Test": "33%" });
});

test("Factions odds give each critical and every Difficulty", async ({ gm }) => {
  const odile = await createActor(gm, ODILE);
  await configure(gm, odile, "Notice");
  await expectOdds(gm, { "Critical Success": "19%", "Critical Failure": "1%" });
  await expect(dialog(gm).getByRole("button", { name: /^[\w ]+ \d+: .*%$/ })).toHaveCount(9);
  await fill(gm, { Difficulty: "Moderate" });
  await expectOdds(gm, { Success: "75%" });
  await button(dialog(gm), "Easy 8: 99%").click();
  await expectOdds(gm, { Success: "99%" });
  const met = card(gm, await submit(gm, d10(1, 2)));
  await expect(met).toContainText(/Total 8.*Success/s);
  await expect(met).not.toContainText("Critical");
  const fumbled = card(gm, await roll(gm, odile, "Notice", d10(1, 1, 4), { difficulty: "easy" }));
  await expect(fumbled).toContainText(/Total 2.*Failure/s);

  await configure(gm, await createActor(gm, NIX), "Notice");
  for (const bar of ["Average 10: 84%", "Hard 15: 19%", "Extremely Hard 20: 11.4%", "Unbelievable 25: 1.9%"]) {
    await expect(button(dialog(gm), bar)).toBeVisible();
  }
});

test("contest odds are shown against what the viewer may see, and nothing else", async ({ gm, player1 }) => {
  await createActor(gm, MAREN, { Player1: "OWNER" });
  const rival = await createActor(gm, { ...MAREN, name: "Rival" });
  await button(card(player1, await roll(gm, rival, "Sword", [d100(20)])), "Oppose").click();
  await expectOdds(player1, { Win: "31%", Tie: "1%", Lose: "68%" });
  await button(dialog(player1), "Cancel").click();

  await placeTokens(gm, await gm.evaluate(() => game.actors.getName("Maren").uuid), { name: "Maren", actorLink: true });
  await target(gm, "Maren");
  await configure(gm, rival, "Sword");
  await fill(gm, {
    "Contest with Maren": true,
    "Message mode": await gm.evaluate(() => _loc(CONFIG.ChatMessage.modes.gm.label)),
  });
  await expectOdds(gm, { Win: "37.7%", Tie: "24.5%", Lose: "37.7%" });
  await button(card(player1, await submit(gm, [d100(20)])), "Oppose for Maren").click();
  await fill(player1, { Trait: "Sword" });
  await expectOdds(player1, { Success: "51%" });
  await expect(dialog(player1)).not.toContainText(/Win|Rival/);
});
