import { expect, forceDice, settled, test } from "../support/table.ts";
import { card, configure, correct, d10, fill, oppose, placeTokens, roll, rollCount, submit, target } from "./cards.ts";
import { branch, button, createActor, dialog, factionsActor, notifications, ODILE } from "./cast.ts";

const TOUGH = branch(["Body", 3], ["Hardiness", 2], ["Toughness", 1]);
const ability = (name, system) => ({
  name,
  type: "factionsAbility",
  system: { skill: "notice", cost: 2, difficulty: 9, resistance: "Toughness", ...system },
});
const GIFTED = {
  ...ODILE,
  system: { focus: { value: 5, max: 5 } },
  items: [...ODILE.items, ...TOUGH, ability("Daze"), ability("Trance", { selfOnly: true })],
};
const expectFocus = (page, uuid) =>
  expect.poll(() => page.evaluate((uuid) => fromUuidSync(uuid).system.focus.value, uuid));

test("an ability spends its Focus, and its target's resistance and Counter come off its successes", async ({
  gm,
  player1,
  player2,
}) => {
  const odile = await createActor(gm, GIFTED, { Player1: "OWNER" });
  await placeTokens(gm, await createActor(gm, factionsActor("Tam", TOUGH), { Player2: "OWNER" }), {
    name: "Tam",
    actorLink: true,
  });
  await target(player1, "Tam");
  const id = await roll(player1, odile, "Daze", d10(2, 7));
  await expect(card(player2, id)).toContainText("4 successes");
  await expectFocus(gm, odile).toBe(3);
  const resisted = await oppose(player2, id, d10(9), {}, "Resist for Tam");
  await expect(card(player1, id)).toContainText("3 net successes (1 resisted)");
  await correct(gm, resisted, { Modifier: "+3" });
  await expect(card(player1, id)).toContainText("2 net successes (2 resisted)");
  await correct(gm, id, { Modifier: "-1" });
  await expect(card(player1, resisted)).toContainText("1 net success (2 resisted)");
  await expectFocus(gm, odile).toBe(3);

  const second = await roll(player1, odile, "Daze", d10(2, 7));
  await oppose(player2, second, d10(9), { "Counter successes": "2" }, "Resist for Tam");
  await expect(card(player1, second)).toContainText("1 net success (1 resisted, 2 countered)");
});

test("only its user resists a self-only ability", async ({ gm }) => {
  const odile = await createActor(gm, GIFTED);
  await createActor(gm, factionsActor("Tam", TOUGH));
  const id = await roll(gm, odile, "Trance", d10(2, 7));
  await expect(button(card(gm, id), "Resist")).toBeHidden();
  await button(card(gm, id), "Resist for Odile").click();
  await expect(dialog(gm).getByLabel("Who").getByRole("option")).toHaveText(["Odile"]);
});

test("no Focus goes on a use that is cancelled or not posted, and none is spent twice", async ({ gm }) => {
  const odile = await createActor(gm, GIFTED);
  await button(await configure(gm, odile, "Daze"), "Cancel").click();
  await gm.evaluate(() => void Hooks.once("faeFactions.preRoll", () => false));
  await roll(gm, odile, "Daze", []);
  await gm.evaluate(() => void Hooks.once("preCreateChatMessage", () => false));
  await roll(gm, odile, "Daze", d10(2, 7));
  await expect(notifications(gm)).toContainText("not saved");
  await expectFocus(gm, odile).toBe(5);

  await forceDice(gm, ...d10(2, 7, 2, 7));
  await gm.evaluate(
    async (uuid) => void (await Promise.all([1, 2, 3].map(() => game.system.api.roll(uuid, "Daze")))),
    odile,
  );
  await expect(notifications(gm).last()).toContainText("Daze costs 2 Focus, and Odile has 1");
  await settled(gm);
  await expectFocus(gm, odile).toBe(1);
  expect(await rollCount(gm)).toBe(2);
});

test("an ability's card gives its terms, and nobody but the GM changes its Difficulties", async ({ gm, player1 }) => {
  const hex = ability("Hex", { level: 2, range: "Sight", duration: "A scene", resistance: "Willpower" });
  const odile = await createActor(gm, { ...GIFTED, items: [...GIFTED.items, hex] });
  await createActor(gm, factionsActor("Tam", TOUGH), { Player1: "OWNER" });
  const form = await configure(gm, odile, "Hex");
  await expect(form).toContainText(/Difficulty 9.*Range: Sight/s);
  await expect(form.locator("[name=difficulty], .ff-bar")).toHaveCount(0);
  const id = await submit(gm, d10(2, 7));
  await expect(card(player1, id)).toContainText(
    "Level: 2 Range: Sight Duration: A scene Default Resistance: Willpower",
  );

  await button(card(player1, id), "Resist").click();
  await expect(dialog(player1)).toContainText("The roll asks for Willpower, which Tam lacks.");
  await expect(dialog(player1).locator("[name=difficulty]")).toHaveCount(0);

  await button(card(gm, id), "Correct").click();
  await fill(gm, { Difficulty: "" });
  await button(dialog(gm), "Correct").click();
  await expect(notifications(gm)).toContainText("Difficulty cannot be blank.");
});
