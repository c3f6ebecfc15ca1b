import { expect, test } from "../support/table.ts";
import { createActor, MAREN, NIX } from "./cast.ts";
import { placeTokens, storedAt } from "./sheet-actions.ts";

const barsOf = (gm, uuid) =>
  gm.evaluate((uuid) => {
    const { token } = fromUuidSync(uuid);
    return ["bar1", "bar2"]
      .map((name) => token.getBarAttribute(name))
      .map((bar) => `${bar.attribute} ${bar.value}/${bar.max}`);
  }, uuid);

const editBar = (gm, uuid, ...edit) =>
  gm.evaluate(
    async ([uuid, edit]) => void (await fromUuidSync(uuid).modifyTokenAttribute(...edit, true)),
    [uuid, edit],
  );

test("bars show what remains of each track, and editing one changes the harm taken", async ({ gm }) => {
  const fae = await createActor(gm, {
    ...MAREN,
    type: "faeNpc",
    system: { wounds: { max: 20 }, fatigue: { value: 4, max: 10 } },
  });
  const factions = await createActor(gm, {
    ...NIX,
    type: "factionsNpc",
    system: { harm: { max: 8 }, focus: { value: 2, max: 5 } },
  });
  const [guard, thug] = await placeTokens(gm, [fae, factions]);
  expect(await barsOf(gm, guard)).toEqual(["wounds 20/20", "fatigue 6/10"]);
  expect(await barsOf(gm, thug)).toEqual(["harm 8/8", "focus 2/5"]);

  for (const [value, isDelta, taken] of [
    [-6, true, 6],
    [2, true, 4],
    [5, false, 15],
    [-10, true, 25],
    [99, true, 0],
    [30, false, 0],
  ]) {
    await editBar(gm, guard, "wounds", value, isDelta);
    expect(await storedAt(gm, guard, "system.wounds")).toEqual({ value: taken, max: 20 });
  }
  await editBar(gm, thug, "harm", -3, true);
  await editBar(gm, thug, "focus", -1, true);
  expect(await barsOf(gm, thug)).toEqual(["harm 5/8", "focus 1/5"]);
  expect(await storedAt(gm, factions, "system.harm.value")).toBe(0);
});
