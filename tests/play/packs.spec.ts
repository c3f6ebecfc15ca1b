import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "../support/table.ts";
import { cards, clickRoll, openSheet } from "./cast.ts";

const sourcesOf = (pack) =>
  readdirSync(`packs/${pack}`).map((file) =>
    JSON.parse(readFileSync(`packs/${pack}/${file}`, "utf8"), (key, value) => (key === "_key" ? undefined : value)),
  );

const create = (gm, name, source) =>
  gm.evaluate(
    async ([name, source]) => {
      const created = await CONFIG[name].documentClass.create(source, { keepId: true });
      return { uuid: created.uuid, stored: created.toObject() };
    },
    [name, source],
  );

// The packer validates nothing, and a model drops in silence whatever it does not know.
test("every actor and item in the compendia passes its model unchanged, and its sheet opens", async ({ gm }) => {
  for (const [name, pack] of Object.entries({ Actor: "characters", Item: "examples" })) {
    for (const source of sourcesOf(pack)) {
      const { uuid, stored } = await create(gm, name, source);
      expect(stored).toMatchObject(source);
      await expect((await openSheet(gm, uuid)).getByLabel("Name", { exact: true })).toHaveValue(source.name);
    }
  }
});

test("Brutus and Nix roll as in the games' own examples", async ({ gm }) => {
  const [brutus, nix] = sourcesOf("characters");
  const sword = await clickRoll(await openSheet(gm, (await create(gm, "Actor", brutus)).uuid), "Sword", [100, 2]);
  await expect(sword).toContainText(/MCS 35.*Margin 2/s);
  const notice = await clickRoll(
    await openSheet(gm, (await create(gm, "Actor", nix)).uuid),
    "Notice",
    [10, 3],
    [10, 7],
  );
  await expect(notice).toContainText("Total 12");
  await expect(cards(gm)).toHaveCount(2);
});

test("each link in the guide becomes a button", async ({ gm }) => {
  const text = sourcesOf("guide")
    .flatMap(({ pages }) => pages.map(({ text }) => text.content))
    .join("");
  const enriched = await gm.evaluate(
    (html) => foundry.applications.ux.TextEditor.implementation.enrichHTML(html),
    text,
  );
  expect(text).toContain("[[/test");
  expect(enriched).not.toContain("[[");
});
