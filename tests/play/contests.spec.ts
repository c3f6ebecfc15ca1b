import { expect, settled, test } from "../support/table.ts";
import {
  card,
  change,
  configure,
  correct,
  d10,
  d100,
  fill,
  oppose,
  placeTokens,
  roll,
  rollCount,
  select,
  submit,
  target,
} from "./cards.ts";
import {
  branch,
  BRUTUS,
  button,
  createActor,
  dialog,
  factionsActor,
  MAREN,
  NIX,
  notifications,
  ODILE,
} from "./cast.ts";

/** Sneak 5 + 1d10. */
const TAM = factionsActor("Tam", branch(["Body", 3], ["General", 2], ["Sneak", 1]));

test("two players settle a contest with no GM, and their next rolls stay out of it", async ({
  gm,
  player1,
  player2,
}) => {
  const odile = await createActor(gm, ODILE, { Player1: "OWNER" });
  const tam = await createActor(gm, TAM, { Player2: "OWNER" });
  await gm.close();
  const sneak = await roll(player2, tam, "Sneak", d10(7));
  const later = await roll(player2, tam, "Sneak", d10(9));
  const notice = await oppose(player1, sneak, d10(2, 8), { Trait: "Notice" });
  await oppose(player1, later, d10(2, 8), { Trait: "Notice" });
  const apart = await roll(player1, odile, "Notice", d10(9, 9));

  for (const page of [player1, player2]) {
    for (const id of [sneak, notice])
      await expect(card(page, id)).toContainText(/Tam.*12\s+Odile.*14\s+Odile wins by 2/s);
    await expect(card(page, later)).toContainText("A tie");
    await expect(card(page, apart)).not.toContainText("Tam");
  }
  await button(card(player1, sneak), "Oppose").click();
  await expect(notifications(player1)).toContainText("no other actor");
});

test("many can answer one roll, each compared apart, and a correction reaches them all", async ({ gm, player1 }) => {
  const tam = await createActor(gm, TAM, { Player1: "OWNER" });
  const guard = await createActor(gm, { ...NIX, name: "Guard", type: "factionsNpc" });
  await placeTokens(gm, guard, { name: "Left" }, { name: "Right" }, { name: "Lurker", hidden: true });
  const id = await roll(player1, tam, "Sneak", d10(7));
  await select(gm, "Left", "Right", "Lurker");
  const answers = [];
  for (const die of [5, 7, 9]) answers.push(await oppose(gm, id, d10(2, die), { Trait: "Notice" }));
  const results = (page) => card(page, id).locator(".ff-contest-result");
  await expect(results(gm)).toHaveText(["Tam wins by 2", "A tie", "Lurker wins by 2"]);
  await expect(results(player1)).toHaveText(["Tam wins by 2", "A tie"]);
  expect(await player1.locator("#chat").innerHTML()).not.toContain("Lurker");

  await correct(gm, id, { Modifier: "-2" });
  await expect(results(player1)).toHaveText(["A tie", "Right wins by 2"]);
  await expect(card(player1, answers[1])).toContainText("Right wins by 2");
  await correct(gm, answers[0], { Modifier: "-1" });
  await expect(results(player1)).toHaveText(["Tam wins by 1", "Right wins by 2"]);
});

test("a targeted token's owner gets a button, and Fae contests go by Margin", async ({ gm, player1, player2 }) => {
  const maren = await createActor(gm, MAREN, { Player1: "OWNER" });
  const brutus = await createActor(gm, BRUTUS, { Player2: "OWNER" });
  await placeTokens(gm, brutus, { name: "Brutus", actorLink: true });
  await target(player1, "Brutus");
  for (const [mine, theirs, result] of [
    [20, 30, "Brutus wins by 10"],
    [5, 60, "Maren wins"],
    [90, 60, "Both fail"],
  ]) {
    await configure(player1, maren, "Sword");
    await fill(player1, { "Contest with Brutus": true });
    await expect(dialog(player1), "odds would tell what is on a sheet that she cannot read").not.toContainText("Win");
    const id = await submit(player1, [d100(mine)]);
    await expect(card(player1, id)).toContainText(/Brutus\s+Waiting/);
    await oppose(player2, id, [d100(theirs)], {}, "Oppose for Brutus");
    await expect(card(player1, id)).toContainText(result);
  }

  await placeTokens(gm, await createActor(gm, NIX), { name: "Nix" });
  await target(player1, "Nix");
  await configure(player1, maren, "Sword");
  await fill(player1, { "Contest with Nix": true });
  await expect(dialog(player1)).toContainText("Nix does not belong to Fae Domains");
});

test("nothing stands in for an opposer, skill or first roller that is deleted while the dialog is open", async ({
  gm,
}) => {
  const maren = await createActor(gm, MAREN);
  const brutus = await createActor(gm, BRUTUS);
  const ash = await createActor(gm, { ...BRUTUS, name: "Ash" });
  const id = await roll(gm, maren, "Sword", [d100(20)]);
  const refused = async (values, remove, reason) => {
    await button(card(gm, id), "Oppose").click();
    await fill(gm, values);
    await remove();
    await button(dialog(gm), "Roll").click();
    await expect(notifications(gm).last()).toContainText(reason);
    await button(dialog(gm), "Cancel").click();
    await expect(dialog(gm)).toBeHidden();
  };
  await refused({ Who: "Ash" }, () => change(gm, ash), "no longer exists");
  await refused({ Who: "Brutus" }, () => change(gm, brutus, { item: "Sword" }), "Sword is gone");
  await refused({ Trait: "Agility" }, () => change(gm, maren), "Maren no longer exists");
  await settled(gm);
  expect(await rollCount(gm)).toBe(1);
});
