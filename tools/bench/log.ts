/** Drawing the last 100 cards, of which a quarter are requests and the rest their answers. */
export async function log({ page, host, join }) {
  await page.evaluate(async () => {
    const actors = await Promise.all([1, 2, 3].map(() => kit.actor("factions", 5, "Npc")));
    await game.system.api.request(actors, "Skill 2", { difficulty: 8 });
  });
  await page.getByRole("button", { name: "Roll all NPCs" }).click();
  await page.getByText("3 of 3 answered").waitFor();
  const world = host.dump();
  const thread = world.documents.ChatMessage.filter(({ type }) => type !== "base");

  const rows = {};
  for (const length of [1000, 10_000]) {
    const idOf = (index) => String(index).padStart(16, "m");
    const messages = Array.from({ length }, (_, index) => {
      const message = structuredClone(thread[index % 4]);
      if (message.system.replyTo) message.system.replyTo = idOf(index - (index % 4));
      return { ...message, _id: idOf(index), timestamp: index + 1 };
    });
    await page.goto("about:blank");
    host.load({ ...world, documents: { ...world.documents, ChatMessage: messages } });
    await join();
    rows[`log of ${length}`] = await page.evaluate(async () => {
      const last = game.messages.contents.slice(-100);
      const samples = [];
      for (let run = 0; run < 21; run++) {
        await kit.rest();
        samples.push(await kit.time(() => Promise.all(last.map((message) => message.renderHTML()))));
      }
      return { ms: kit.median(samples) };
    });
  }
  return rows;
}

/** Posting a request, and then rolling for everyone on it. */
export function request({ page }) {
  return page.evaluate(async () => {
    const actors = [];
    while (actors.length < 60) actors.push(await kit.actor("fae", 20, "Npc"));
    const rows = {};
    for (const count of [6, 60]) {
      const [posting, rolling] = [[], []];
      for (let run = 0; run < 9; run++) {
        await CONFIG.ChatMessage.documentClass.deleteDocuments(game.messages.map(({ id }) => id));
        await kit.rest();
        const find = (selector) => document.querySelector(`#chat ${selector}`);
        const posted = kit.until(() => find("[data-act=rollNpcs]"));
        posting.push(
          await kit.time(() => Promise.all([posted, game.system.api.request(actors.slice(0, count), "Skill 3")])),
        );
        await kit.rest();
        const answered = kit.until(() => find(".ff-tally").textContent.includes(`${count} of ${count}`));
        rolling.push(await kit.time(() => Promise.all([answered, find("[data-act=rollNpcs]").click()])));
      }
      rows[`${count} actors`] = { "post ms": kit.median(posting), "roll all ms": kit.median(rolling) };
    }
    return rows;
  });
}
