import { expect, test } from "../support/table.ts";
import { createAsh } from "./setup.ts";

test.beforeEach(async ({ gm }) => {
  await createAsh(gm);
  await gm.evaluate(() => {
    globalThis.ash = game.actors.getName("Ash");
    globalThis.affect = async (parent, changes, data = {}) => {
      const system = { changes: changes.map((change) => ({ key: "system.reaction", ...change })) };
      return (await parent.createEmbeddedDocuments("ActiveEffect", [{ name: "Charm", system, ...data }]))[0];
    };
  });
});

test("an effect changes prepared data, never the source, and stops when disabled", async ({ gm }) => {
  const values = await gm.evaluate(async () => {
    const effect = await affect(ash, [{ type: "add", value: "2" }]);
    const active = [ash.system.reaction, ash._source.system.reaction];
    await effect.update({ disabled: true });
    return [...active, ash.system.reaction, ash.appliedEffects.length];
  });
  expect(values).toEqual([7, 5, 5, 0]);
});

test("changes apply by phase, then by priority", async ({ gm }) => {
  const reaction = await gm.evaluate(async () => {
    await affect(ash, [
      { type: "subtract", value: 1, phase: "final" },
      { type: "upgrade", value: 13 },
      { type: "add", value: 2 },
      { type: "multiply", value: 2 },
    ]);
    return ash.system.reaction;
  });
  expect(reaction).toBe(12);
});

test("an item's effect reaches its actor only if it transfers, and never changes the item", async ({ gm }) => {
  const values = await gm.evaluate(async () => {
    const rope = ash.items.getName("Rope");
    if ("equipped" in rope.system) await rope.update({ "system.equipped": true });
    await affect(rope, [{ type: "add", value: 1 }]);
    await affect(
      rope,
      [
        { type: "add", value: 3 },
        { key: "system.quantity", type: "add", value: 3 },
      ],
      { transfer: false },
    );
    return [ash.system.reaction, ash.effects.size, rope.system.quantity];
  });
  expect(values).toEqual([6, 0, 2]);
});
