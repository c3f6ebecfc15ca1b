// A world saved by the first release. What is expected here was worked out from the rules, and never changes.
import { readFileSync } from "node:fs";
import { d10, d100 } from "../play/cards.ts";
import { button, cards, openSheet } from "../play/cast.ts";
import { expect, forceDice, test } from "../support/table.ts";

const WORLD = JSON.parse(readFileSync(new URL("format-1.json", import.meta.url), "utf8"));

const TYPES = [
  ...["Character", "Npc", "Skill", "Roll", "Initiative"].flatMap((kind) => [`fae${kind}`, `factions${kind}`]),
  ...["faeWeapon", "factionsAttribute", "factionsTalent", "factionsAbility", "gear", "trait", "request"],
];

const SETTINGS = {
  ...{ botch: true, easyMath: true, luckyStrike: true, quickTest: true, woundLevels: true },
  ...{ improvementGain: "difference", meetsDifficulty: false, untrainedCritical: false, initiativeTrait: "Notice" },
  ...{ game: "fae", greeted: true },
};

const CARDS = [
  /Sword.*MCS 51.*Success Margin 49.*Sword 42 → 43.*Applied/s,
  /Sword.*MCS 52.*Success Margin 52.*Undone.*Strength 55 → 56.*Applied/s,
  /Thorn.*MCS 42.*Success Margin 30.*Damage 3.*Veteran wins by 20/s,
  /Spear.*MCS 52.*Success Margin 50.*Veteran wins by 20/s,
  /Sword.*Success Margin 10.*Stalk.*Cloak \+10.*MCS 48.*Botch/s,
  /Sword.*MCS 42.*Failure.*Sword 43 → 46.*Not on the sheet yet/s,
  /Initiative, round 1.*Maren.*24 against 43\s+20/s,
  /Notice.*Total 21.*Success 9 successes.*Critical Success.*Corrected/s,
  /Moderate 12.*1 of 2 answered.*Odile.*Success 0 successes/s,
  /Notice.*Total 12.*Success 0 successes/s,
  /Daze.*Total 13.*Success 4 successes/s,
  /Initiative, round 1.*Nix\s+12/s,
];

const uuidOf = (name) => `Actor.${WORLD.documents.Actor.find((actor) => actor.name === name)._id}`;

test.beforeEach(({ host }) => host.load(structuredClone(WORLD)));

test("every type and setting is in the world, and opens with nothing lost or written", async ({ gm, host }) => {
  const types = await gm.evaluate(() => {
    const documents = [
      ...game.actors,
      ...game.actors.contents.flatMap(({ items }) => items.contents),
      ...game.messages,
    ];
    return [...new Set(documents.filter(({ system }) => system.schema).map(({ type }) => type))];
  });
  expect(types.sort()).toEqual(TYPES.sort());
  const settings = await gm.evaluate(
    (keys) => keys.map((key) => game.settings.get("fae-factions", key)),
    Object.keys(SETTINGS),
  );
  expect(settings).toEqual(Object.values(SETTINGS));

  for (const [name, collection] of Object.entries({ Actor: "actors", Item: "items", ChatMessage: "messages" })) {
    const sources = await gm.evaluate((collection) => game[collection].map((each) => each.toObject()), collection);
    expect(sources).toMatchObject(WORLD.documents[name]);
  }
  expect(host.dump()).toEqual(WORLD);
});

test("ratings, tracks and card verdicts are as they were saved", async ({ gm, player1 }) => {
  const numbers = await gm.evaluate(() => {
    const ratingsOf = ({ items }) =>
      Object.fromEntries(items.map(({ name, system }) => [name, system.dots ?? system.rating]));
    const [maren, guard, odile] = ["Maren", "Bog Guard", "Odile"].map((name) => game.actors.getName(name));
    return {
      maren: { ...ratingsOf(maren), strength: maren.system.attributes.strength.rating, ...maren.system.wounds },
      guards: [guard, game.scenes.active.tokens.getName("Veteran").actor].map(ratingsOf),
      odile: { ...ratingsOf(odile), focus: odile.system.focus.value, harm: odile.system.harm.value },
    };
  });
  expect(numbers).toEqual({
    maren: { Sword: 43, Stalk: 30, strength: 56, value: 11, max: 20 },
    guards: [{ Spear: 30 }, { Spear: 45 }],
    odile: { Awareness: 4, Sensory: 2, Notice: 2, focus: 3, harm: 1 },
  });
  await expect(cards(gm)).toHaveText(CARDS);
  await expect(cards(player1).nth(5)).toHaveText(/This roll is private/);
  await expect(cards(player1).nth(8)).not.toContainText(/Moderate|Success/);
});

test("play goes on: a saved macro rolls, a request is answered, and old gains are released and undone", async ({
  gm,
  player1,
}) => {
  await forceDice(player1, d100(1));
  await player1.locator("#hotbar [data-slot='1']").click();
  await expect(cards(gm).last()).toContainText(/MCS 42.*Margin 100/s);

  await forceDice(gm, ...d10(2, 8));
  await button(cards(gm).nth(8), "Roll for Nix").click();
  await expect(cards(gm).last()).toContainText(/Total 12.*Failure/s);

  const sword = (await openSheet(player1, uuidOf("Maren"))).getByLabel("Rating of Sword");
  await button(cards(gm).nth(5), "Apply").click();
  await expect(sword).toHaveValue("46");
  await button(cards(gm).first(), "Undo").click();
  await expect(sword).toHaveValue("45");
});
