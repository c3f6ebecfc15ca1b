// Plays a short session on the built system and saves the world as the fixture of a format: tsx tests/worlds/save.ts N
import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import config from "../../playwright.config.ts";
import {
  answer,
  card,
  change,
  correct,
  d10,
  d100,
  oppose,
  placeTokens,
  request,
  roll,
  select,
  setRule,
} from "../play/cards.ts";
import { button, createActor, faeActor, faeSkill, MAREN, NIX, ODILE } from "../play/cast.ts";
import { forceDice, ready, settled } from "../support/actions.ts";
import { standIn } from "../support/stand-in.ts";

const effect = (name, key, value) => ({ name, system: { changes: [{ key, type: "add", value }] } });

async function rollInitiative(gm, uuid, dice) {
  await forceDice(gm, ...dice);
  await gm.evaluate(async (uuid) => {
    const combat = await Combat.implementation.create({});
    const [{ id }] = await combat.createEmbeddedDocuments("Combatant", [{ actorId: fromUuidSync(uuid).id }]);
    await combat.rollInitiative([id]);
  }, uuid);
}

async function playFae(gm, player) {
  const items = [
    ...MAREN.items,
    faeSkill("Stalk", 30, "agility", { support: "sword" }),
    { name: "Thorn", type: "faeWeapon", system: { skill: "sword", damage: 9 } },
    {
      name: "Cloak",
      type: "gear",
      system: { equipped: true },
      effects: [effect("Cloak", "system.bonus.traits.stalk", 10)],
    },
    { name: "Keen", type: "trait", system: { kind: "advantage", description: "<p>Misses nothing.</p>" } },
  ];
  const maren = await createActor(gm, { ...MAREN, items }, { Player1: "OWNER" });
  const guard = await createActor(gm, faeActor("Bog Guard", { luck: 20 }, [faeSkill("Spear", 30)], "faeNpc"));
  const [veteran] = await placeTokens(gm, guard, { name: "Veteran" });
  await change(gm, veteran, { item: "Spear", to: { "system.base": 45 } });

  await roll(player, maren, "Sword", [d100(49), ...d10(7)]);
  const exact = await roll(player, maren, "Sword", [d100(52), ...d10(9, 8)]);
  await button(card(player, exact), "Undo").first().click();
  await settled(gm, player);

  for (const rule of ["botch", "easyMath", "luckyStrike", "quickTest", "woundLevels"]) await setRule(gm, rule, true);
  await setRule(gm, "improvementGain", "difference");
  await change(gm, maren, { to: { "system.wounds": { value: 11, max: 20 }, "system.notes": "<p>Owes a debt.</p>" } });
  await settled(gm, player);
  const blow = await roll(player, maren, "Thorn", [d100(34)]);
  await select(gm, "Veteran");
  await oppose(gm, blow, [d100(48)], { Trait: "Spear" });
  await roll(player, maren, "Stalk", [d100(14), d100(100)]);
  await roll(player, maren, "Sword", [d100(43), ...d10(7)], { messageMode: "blind" });
  await rollInitiative(gm, maren, [d100(24)]);

  await gm.evaluate(
    (data) => Item.implementation.create(data).then(() => {}),
    faeSkill("Climb", 5, "agility", { starting: true }),
  );
  await player.evaluate((uuid) => {
    Hooks.call("hotbarDrop", ui.hotbar, fromUuidSync(uuid).items.getName("Sword").toDragData(), 1);
  }, maren);
  await player.waitForFunction(() => game.user.hotbar[1]);
}

async function playFactions(gm, player) {
  const daze = { name: "Daze", type: "factionsAbility", system: { skill: "notice", cost: 2, difficulty: 9 } };
  const system = { focus: { value: 5, max: 5 }, harm: { value: 1, max: 8 } };
  const odile = await createActor(gm, { ...ODILE, system, items: [...ODILE.items, daze] }, { Player1: "OWNER" });
  const effects = [effect("Dazed", "system.bonus.all", -1)];
  const nix = await createActor(gm, { ...NIX, type: "factionsNpc", effects });

  await correct(gm, await roll(player, odile, "Notice", d10(10, 4, 7), { difficulty: 12 }), { Modifier: "-2" });
  await answer(player, await request(gm, [odile, nix], "Notice", { difficulty: 12, hidden: true }), "Odile", d10(3, 6));
  await roll(player, odile, "Daze", d10(2, 7));

  for (const ruling of ["meetsDifficulty", "untrainedCritical"]) await setRule(gm, ruling, false);
  await setRule(gm, "initiativeTrait", "Notice");
  await rollInitiative(gm, nix, d10(2, 8));
  await setRule(gm, "game", "fae");
}

const host = await standIn.open();
const browser = await chromium.launch(config.use.launchOptions);
try {
  const pages = [];
  for (const user of ["Gamemaster", "Player1"]) {
    pages.push(await browser.newPage());
    await standIn.join(pages.at(-1), host.url, user);
    await ready(pages.at(-1));
  }
  await playFae(...pages);
  await playFactions(...pages);
  await settled(...pages);
  // A released format's fixture is never written again.
  const file = new URL(`format-${Number(process.argv[2])}.json`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(host.dump(), null, 1)}\n`, { flag: "wx" });
} finally {
  await browser.close();
  await host.close();
}
