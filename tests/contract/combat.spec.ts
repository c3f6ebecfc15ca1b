import { expect, settled, showTab, test } from "../support/table.ts";
import { createAsh } from "./setup.ts";

// These combatants have no actors, which keeps the system's own turn rules out of it.
test.beforeEach(async ({ gm }) => {
  await gm.evaluate(async () => {
    const combat = await Combat.implementation.create({ active: true });
    await combat.createEmbeddedDocuments("Combatant", [
      { name: "Ash", initiative: 5 },
      { name: "Wolf", initiative: 9 },
      { name: "Shade", initiative: 1, hidden: true },
    ]);
  });
});

test("turns run from the highest initiative down, and wrap into the next round", async ({ gm }) => {
  const states = await gm.evaluate(async () => {
    const [combat] = game.combats;
    await combat.update({ round: 1, turn: 1 });
    await Combat.prototype.nextTurn.call(combat);
    const last = combat.combatant.name;
    await Combat.prototype.nextTurn.call(combat);
    return [last, combat.round, combat.turn];
  });
  expect(states).toEqual(["Shade", 2, 0]);
});

test("a change of initiative keeps the turn on the same combatant", async ({ gm }) => {
  const state = await gm.evaluate(async () => {
    const [combat] = game.combats;
    await combat.update({ round: 1, turn: 0 });
    await combat.combatants.getName("Ash").update({ initiative: 20 });
    return [combat.turn, combat.combatant.name];
  });
  expect(state).toEqual([1, "Wolf"]);
});

test("a player may write their own combatant's initiative and flags, and little else", async ({ gm, player1 }) => {
  await createAsh(gm);
  await gm.evaluate(async () => {
    await game.combats.contents[0].combatants.getName("Ash").update({ actorId: game.actors.getName("Ash").id });
  });
  await settled(gm, player1);
  const update = async ([name, changes]) =>
    (await game.combats.contents[0].combatants.getName(name).update(changes)).initiative;
  expect(await player1.evaluate(update, ["Ash", { initiative: 7, "flags.world.note": 1 }])).toBe(7);
  await expect(player1.evaluate(update, ["Ash", { hidden: true }])).rejects.toThrow(/permission/);
  await expect(player1.evaluate(update, ["Wolf", { initiative: 0 }])).rejects.toThrow(/permission/);
  await expect(player1.evaluate(() => game.combats.contents[0].setFlag("world", "note", 1))).rejects.toThrow(
    /permission/,
  );
});

test("the tracker's render hook gives the viewed combat and its rows, without hidden ones for a player", async ({
  gm,
  player1,
}) => {
  await showTab(player1, "combat");
  await player1.evaluate(() =>
    Hooks.on("renderCombatTracker", (app, element) => {
      const rows = [...element.querySelectorAll("li.combatant:has(.token-name):has(.token-initiative)")];
      globalThis.listed = rows.map(({ dataset }) => app.viewed.combatants.get(dataset.combatantId).name);
    }),
  );
  await gm.evaluate(
    async () => void (await game.combats.contents[0].combatants.getName("Ash").update({ initiative: 6 })),
  );
  await settled(gm, player1);
  expect(await player1.evaluate(() => listed)).toEqual(["Wolf", "Ash"]);
});

test("a change of initiative can keep the place instead, which starts the turn of whoever takes it", async ({ gm }) => {
  const started = await gm.evaluate(async () => {
    const [combat] = game.combats;
    await combat.update({ round: 1, turn: 0 });
    const turn = new Promise((resolve) => (combat._onStartTurn = async ({ name }) => name !== "Wolf" && resolve(name)));
    await combat.combatants.getName("Wolf").update({ initiative: 2 }, { combatTurn: 0 });
    return turn;
  });
  expect(started).toBe("Ash");
});
