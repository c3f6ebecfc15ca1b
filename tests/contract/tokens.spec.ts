import { expect, reload, test } from "../support/table.ts";
import { createAsh, placeTokens } from "./setup.ts";

test.beforeEach(async ({ gm }) => {
  await createAsh(gm);
  await placeTokens(gm);
});

test("an unlinked token's actor shares the base actor's id, and only its UUID tells them apart", async ({ gm }) => {
  const facts = await gm.evaluate(async () => {
    const token = canvas.scene.tokens.getName("One");
    const { id, uuid } = token.actor;
    const before = [id === token.actorId, uuid === `${token.uuid}.Actor.${id}`, fromUuidSync(uuid) === token.actor];
    await token.delete();
    return [...before, (await fromUuid(uuid)) ?? null];
  });
  expect(facts).toEqual([true, true, true, null]);
});

test("edits to an unlinked token's actor and items stay on that token", async ({ gm, player1 }) => {
  await player1.evaluate(async () => {
    const { actor } = game.scenes.active.tokens.getName("One");
    await actor.update({ "system.reaction": 9 });
    await actor.items.getName("Rope").update({ "system.quantity": 7 });
    await actor.createEmbeddedDocuments("Item", [{ name: "Lamp", type: "gear" }]);
  });
  await reload(gm);
  const states = await gm.evaluate(() => {
    const actors = [
      ...["One", "Two"].map((name) => game.scenes.active.tokens.getName(name).actor),
      game.actors.getName("Ash"),
    ];
    return actors.map(({ system, items }) => [
      system.reaction,
      items.getName("Rope").system.quantity,
      Boolean(items.getName("Lamp")),
    ]);
  });
  expect(states).toEqual([
    [9, 7, true],
    [5, 2, false],
    [5, 2, false],
  ]);
});

test("an unlinked token follows its base actor in all that it has not changed", async ({ gm }) => {
  const state = await gm.evaluate(async () => {
    const { actor } = canvas.scene.tokens.getName("One");
    await actor.items.getName("Rope").delete();
    await game.actors.getName("Ash").update({ "system.reaction": 8 });
    return [actor.system.reaction, Boolean(actor.items.getName("Rope"))];
  });
  expect(state).toEqual([8, false]);
});

test("controlled and targeted tokens lead to their actors, and the controlled one speaks", async ({ gm }) => {
  const names = await gm.evaluate(() => {
    canvas.scene.tokens.getName("One").object.control({ releaseOthers: true });
    canvas.scene.tokens.getName("Two").object.setTarget(true, { releaseOthers: true });
    const tokens = [...canvas.tokens.controlled, ...game.user.targets];
    return [...tokens.map(({ actor }) => actor.token.name), ChatMessage.getSpeaker().alias];
  });
  expect(names).toEqual(["One", "Two", "One"]);
});

test("a bar is a value with a maximum, and core keeps edits to it within that", async ({ gm }) => {
  const bar = await gm.evaluate(async () => {
    const token = canvas.scene.tokens.getName("One");
    await token.actor.update({ "system.wounds": { value: 1, max: 6 } });
    await Actor.prototype.modifyTokenAttribute.call(token.actor, "wounds", 10, true, true);
    return TokenDocument.prototype.getBarAttribute.call(token, "bar1", { alternative: "wounds" });
  });
  expect(bar).toMatchObject({ type: "bar", attribute: "wounds", value: 6, max: 6 });
});
