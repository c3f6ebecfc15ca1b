/** From a click to the card in the log, by each way of rolling, taking turns with a bare `1d100`. */
export async function clicks({ page }) {
  const rows = {};
  for (const [skills, npcs] of [
    [60, 0],
    [600, 0],
    [60, 200],
  ]) {
    for (const game of ["fae", "factions"]) Object.assign(rows, await page.evaluate(timeClicks, [game, skills, npcs]));
  }
  return rows;
}

async function timeClicks([id, skills, npcs]) {
  // Every die shows its middle face, which earns no improvement and no Critical here.
  CONFIG.Dice.randomUniform = () => 0.45;
  for (let count = 0; count < npcs; count++) await kit.actor(id, 30, "Npc");
  const actor = await kit.actor(id, skills);
  const item = actor.items.getName("Skill 12");
  const sheet = await actor.sheet.render({ force: true });
  await game.user.update({ character: actor.id });
  const made = new Promise((resolve) => Hooks.once("updateUser", resolve));
  Hooks.call("hotbarDrop", ui.hotbar, { type: "Item", uuid: item.uuid }, 1);
  await made;
  const link = document.body.appendChild(document.createElement("div"));
  link.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(
    `[[/${id === "fae" ? "test" : "check"} Skill 12 -2 (fog)]]`,
  );

  const ways = {
    bare: () => new foundry.dice.Roll("1d100").toMessage(),
    sheet: () => sheet.element.querySelector(`[data-item-id="${item.id}"] [data-action=roll]`).click(),
    hotbar: () => document.querySelector("#hotbar [data-slot='1'] button").click(),
    link: () => link.querySelector("button").click(),
    api: () => game.system.api.roll(actor, "Skill 12"),
  };
  const log = document.querySelector("#chat .chat-log");
  const samples = Object.fromEntries(Object.keys(ways).map((way) => [way, []]));
  const writes = {};
  for (let run = 0; run < 41; run++) {
    await CONFIG.ChatMessage.documentClass.deleteDocuments(game.messages.map(({ id }) => id));
    for (const [way, act] of Object.entries(ways)) {
      await kit.rest();
      const [last, before] = [log.lastElementChild, kit.writes];
      samples[way].push(
        await kit.time(() => Promise.all([kit.until(() => log.lastElementChild !== last), void act()])),
      );
      await kit.rest();
      writes[way] = kit.writes - before;
    }
  }
  await sheet.close();
  link.remove();
  const bare = kit.median(samples.bare);
  const row = (way) => {
    const ms = kit.median(samples[way]);
    return {
      ms,
      "bare ms": bare,
      ratio: kit.round(ms / bare),
      "ms over bare": kit.round(ms - bare),
      writes: writes[way],
    };
  };
  return Object.fromEntries(
    Object.keys(ways)
      .slice(1)
      .map((way) => [`${id}, ${skills} skills, ${npcs} NPCs, ${way}`, row(way)]),
  );
}

/** All that the dialog works out for one keystroke: each Difficulty, both Criticals and a contest. */
export function odds({ page }) {
  return page.evaluate(async () => {
    const { checkOdds, criticalOdds, opposedOdds, DIFFICULTIES } = game.system.api.factions;
    const { supportedChances, opposedOdds: opposedTests } = game.system.api.fae;
    const rules = { meetsDifficulty: true, untrainedCritical: true };
    const factions = (dots) => (base) => {
      for (const difficulty of Object.values(DIFFICULTIES)) checkOdds({ base, dots, difficulty }, rules);
      criticalOdds({ base, dots }, rules);
      opposedOdds({ base, dots }, { base: 5, dots }, rules);
    };
    const cases = {
      "Factions, 4 dots": factions(4),
      "Factions, 20 dots": factions(20),
      "Fae, supported contest": (sum) => opposedTests(supportedChances(sum, 60, {}), supportedChances(30, 40, {}), {}),
    };
    const rows = {};
    for (const [name, work] of Object.entries(cases)) {
      const batches = [];
      // The clock is too coarse for one call, so 20 are timed together.
      for (let run = 0; run < 21; run++)
        batches.push((await kit.time(() => Array.from({ length: 20 }, (_, n) => work(n)))) / 20);
      rows[name] = { ms: kit.median(batches) };
    }
    return rows;
  });
}
