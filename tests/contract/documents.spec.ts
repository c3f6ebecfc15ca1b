import { expect, reload, settled, test } from "../support/table.ts";
import { createAsh } from "./setup.ts";

test.beforeEach(({ gm }) => createAsh(gm));

test("local data changes only once the server has answered", async ({ gm }) => {
  const values = await gm.evaluate(async () => {
    const ash = game.actors.getName("Ash");
    const writing = ash.update({ "system.reaction": 6 });
    const during = ash.system.reaction;
    await writing;
    return [during, ash.system.reaction];
  });
  expect(values).toEqual([5, 6]);
});

test("documents survive a reload, with a creation time from the server", async ({ gm }) => {
  await reload(gm);
  const ash = await gm.evaluate(() => game.actors.getName("Ash").toObject());
  expect(ash.items.find(({ name }) => name === "Rope").system.quantity).toBe(2);
  expect(ash._stats.createdTime).toBeGreaterThan(0);
});

test("every client hears of an update, and is told only what differs", async ({ gm, player3 }) => {
  await player3.evaluate(() => Hooks.on("updateActor", (_actor, changed) => (globalThis.heard = changed)));
  await gm.evaluate(async () => void (await game.actors.getName("Ash").update({ name: "Ash", "system.reaction": 6 })));
  await settled(gm, player3);
  expect(await player3.evaluate(() => [heard.name, heard.system])).toEqual([undefined, { reaction: 6 }]);
});

test("an update that changes nothing, or is cancelled, resolves to undefined", async ({ gm }) => {
  const results = await gm.evaluate(async () => {
    const ash = game.actors.getName("Ash");
    const same = await ash.update({ name: "Ash" });
    Hooks.once("preUpdateActor", () => false);
    return [same, await ash.update({ name: "Elm" }), ash.name];
  });
  expect(results).toEqual([undefined, undefined, "Ash"]);
});

test("an invalid update is reported and skipped, and does not reject", async ({ gm, expectError }) => {
  expectError(/validation/i);
  expect(await gm.evaluate(() => game.actors.getName("Ash").update({ "system.reaction": NaN }))).toBeUndefined();
  await expect(gm.locator("#notifications .notification.error")).toBeVisible();
});

test("an owner may write to an actor and its items, and an observer is rejected", async ({ player1, player2 }) => {
  const rename = async (name) => (await game.actors.getName("Ash").items.getName("Rope").update({ name })).name;
  await expect(player2.evaluate(rename, "Stolen")).rejects.toThrow(/permission/);
  expect(await player1.evaluate(rename, "Cord")).toBe("Cord");
});

test("a player cannot create an actor", async ({ player1 }) => {
  const creating = player1.evaluate(() => Actor.implementation.create({ name: "Elm", type: "faeCharacter" }));
  await expect(creating).rejects.toThrow(/permission/);
});

test("keepId keeps an id, and rejects one that is taken", async ({ gm }) => {
  const create = async (keepId) => {
    const data = { _id: "probe00000000000", name: "Lamp", type: "gear" };
    return (await game.actors.getName("Ash").createEmbeddedDocuments("Item", [data], { keepId }))[0].id;
  };
  expect(await gm.evaluate(create, false)).not.toBe("probe00000000000");
  expect(await gm.evaluate(create, true)).toBe("probe00000000000");
  await expect(gm.evaluate(create, true)).rejects.toThrow(/already exists/);
});

test("_del removes a key, and _replace a whole object", async ({ gm }) => {
  await gm.evaluate(async () => {
    const ash = game.actors.getName("Ash");
    await ash.update({ "flags.world": { gone: 1, kept: 2, swapped: { old: 3 } } });
    await ash.update({ "flags.world.gone": _del, "flags.world.swapped": _replace({ fresh: 4 }) });
  });
  await reload(gm);
  expect(await gm.evaluate(() => game.actors.getName("Ash").flags.world)).toEqual({ kept: 2, swapped: { fresh: 4 } });
});

test("items that come inside an actor's data skip their own creation steps", async ({ gm }) => {
  const seen = await gm.evaluate(async () => {
    const names = [];
    Hooks.on("preCreateItem", (item) => void names.push(item.name));
    const elm = await Actor.implementation.create({
      name: "Elm",
      type: "faeCharacter",
      items: [{ name: "Inside", type: "gear" }],
    });
    await elm.createEmbeddedDocuments("Item", [{ name: "Added", type: "gear" }]);
    return names;
  });
  expect(seen).toEqual(["Added"]);
});

test("_preCreateOperation sees a whole batch, and can change it through updateSource", async ({ gm }) => {
  const names = await gm.evaluate(async () => {
    Item.implementation._preCreateOperation = async (items) => {
      for (const item of items) item.updateSource({ name: `${item.name} of ${items.length}` });
    };
    const items = await Item.implementation.createDocuments(["A", "B"].map((name) => ({ name, type: "gear" })));
    return items.map(({ name }) => name).sort();
  });
  expect(names).toEqual(["A of 2", "B of 2"]);
});

test("a saved clone has a new id and the same items, and can name its source", async ({ gm }) => {
  const facts = await gm.evaluate(async () => {
    const ash = game.actors.getName("Ash");
    const copy = await ash.clone({ name: "Copy" }, { save: true, addSource: true });
    return [copy.id !== ash.id, copy.items.has(ash.items.getName("Rope").id), copy._stats.duplicateSource === ash.uuid];
  });
  expect(facts).toEqual([true, true, true]);
});

test("a UUID finds its document until that is deleted", async ({ gm }) => {
  const found = await gm.evaluate(async () => {
    const rope = game.actors.getName("Ash").items.getName("Rope");
    const before = fromUuidSync(rope.uuid).name;
    await rope.delete();
    return [before, (await fromUuid(rope.uuid)) ?? null];
  });
  expect(found).toEqual(["Rope", null]);
});

test("a player can make a script macro, put it on the hotbar and run it", async ({ player1 }) => {
  await player1.evaluate(async () => {
    const macro = await Macro.implementation.create({
      name: "Go",
      type: "script",
      command: "globalThis.ran = await 7;",
    });
    await game.user.assignHotbarMacro(macro, 3);
  });
  await player1.locator('#hotbar [data-slot="3"]').click();
  await expect.poll(() => player1.evaluate(() => globalThis.ran)).toBe(7);
});

test("an unsaved document has no UUID, and its items are prepared all the same", async ({ gm }) => {
  const facts = await gm.evaluate(() => {
    const items = [{ _id: foundry.utils.randomID(), name: "Ride", type: "faeSkill", system: { base: 7 } }];
    const draft = new Actor.implementation({ name: "Ash", type: "faeNpc", items });
    return [draft.uuid, draft.items.getName("Ride").system.rating];
  });
  expect(facts).toEqual([null, 7]);
});

test("_preCreate is given the data as it came, and can add items through updateSource", async ({ gm }) => {
  const facts = await gm.evaluate(async () => {
    let given;
    Actor.implementation.prototype._preCreate = async function (data) {
      given = data.prototypeToken?.actorLink;
      const added = { _id: foundry.utils.randomID(), name: "Lamp", type: "gear" };
      this.updateSource({ items: [...this.items.map((item) => ({ ...item.toObject(), name: "Cord" })), added] });
    };
    const data = { name: "Elm", type: "faeNpc", items: [{ name: "Rope", type: "gear" }] };
    const { items } = await Actor.implementation.create(data);
    return [given === undefined, items.map(({ name }) => name).sort()];
  });
  expect(facts).toEqual([true, ["Cord", "Lamp"]]);
});

test("text in a declared HTML field is sanitised when it is saved", async ({ gm }) => {
  const saved = await gm.evaluate(async () => {
    const description = '<p onclick="alert(1)">Hi</p><script>alert(1)</script>';
    return (await Item.implementation.create({ name: "Lamp", type: "gear", system: { description } })).system
      .description;
  });
  expect(saved).toBe("<p>Hi</p>");
});
