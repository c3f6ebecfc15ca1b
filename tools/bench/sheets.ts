/** Our own work is the context, the template and putting it into the page. The total adds the host and layout. */
export async function sheets({ page }) {
  const rows = {};
  for (const game of ["fae", "factions"]) {
    for (const skills of [60, 600]) rows[`${game}, ${skills} skills`] = await page.evaluate(timeSheet, [game, skills]);
  }
  return rows;
}

async function timeSheet([id, skills]) {
  const actor = await kit.actor(id, skills);
  const item = actor.items.getName("Skill 7");
  const clock = { total: 0 };
  const samples = { "open own ms": [], "open total ms": [], "update own ms": [], "update total ms": [] };
  const metered = new Set();
  const sample = async (name, work) => {
    await kit.rest();
    clock.total = 0;
    samples[`${name} total ms`].push(await kit.time(async () => (await work()).element.offsetHeight));
    samples[`${name} own ms`].push(clock.total);
  };
  for (let run = 0; run < 15; run++) {
    const { sheet } = actor;
    if (!metered.has(sheet))
      for (const method of ["_prepareContext", "_renderHTML", "_replaceHTML"]) kit.meter(clock, sheet, method);
    metered.add(sheet);
    await sample("open", () => sheet.render({ force: true }));
    await sample("update", async () => {
      const drawn = new Promise((resolve) => Hooks.once(`render${sheet.constructor.name}`, resolve));
      await item.update(id === "fae" ? { "system.base": 100 + run } : { "system.dots": run % 2 });
      return drawn;
    });
    await sheet.close();
  }
  return Object.fromEntries(Object.entries(samples).map(([name, values]) => [name, kit.median(values)]));
}

/** What is left, after garbage collection, of opening and closing a sheet 200 times. */
export async function retention({ page }) {
  const session = await page.context().newCDPSession(page);
  const cycle = async (uuid, times) => {
    await page.evaluate(
      async ([uuid, times]) => {
        for (let run = 0; run < times; run++) await (await fromUuidSync(uuid).sheet.render({ force: true })).close();
        await kit.rest();
      },
      [uuid, times],
    );
    for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
    return session.send("Memory.getDOMCounters");
  };
  const rows = {};
  for (const game of ["fae", "factions"]) {
    const uuid = await page.evaluate(async (game) => (await kit.actor(game, 60)).uuid, game);
    const [before, after] = [await cycle(uuid, 5), await cycle(uuid, 200)];
    rows[game] = {
      "more nodes": after.nodes - before.nodes,
      "more listeners": after.jsEventListeners - before.jsEventListeners,
    };
  }
  return rows;
}
