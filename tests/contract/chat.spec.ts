import { expect, forceDice, reload, say, setMode, settled, test } from "../support/table.ts";
import { clearChat } from "./setup.ts";

test.beforeEach(({ gm }) => clearChat(gm));

const cards = (page) => page.locator("#chat .chat-log > .chat-message");

const READERS = {
  public: [true, true, true],
  gm: [true, true, false],
  blind: [true, false, false],
  self: [false, true, false],
};

test("a roll's mode decides who reads it, and outsiders get a masked card", async ({ gm, player1, player2 }) => {
  const pages = [gm, player1, player2];
  for (const [mode, readers] of Object.entries(READERS)) {
    await setMode(player1, mode);
    const id = await player1.evaluate(async () => (await new Roll("1d1 + 776").toMessage({ flavor: "Sneak" })).id);
    await settled(...pages);
    for (const [index, page] of pages.entries()) {
      const text = await cards(page)
        .and(page.locator(`[data-message-id="${id}"]`))
        .textContent();
      const readable = await page.evaluate((key) => game.messages.get(key).isContentVisible, id);
      expect([readable, text.includes("777"), text.includes("Sneak")], mode).toEqual(Array(3).fill(readers[index]));
    }
  }
});

test("create ignores the current mode until applyMode is called", async ({ gm }) => {
  await setMode(gm, "self");
  const recipients = await gm.evaluate(async () => {
    const data = { content: "Hush" };
    const plain = await ChatMessage.implementation.create(data);
    ChatMessage.implementation.applyMode(data, game.settings.get("core", "messageMode"));
    return [plain.whisper.length, (await ChatMessage.implementation.create(data)).whisper.length];
  });
  expect(recipients).toEqual([0, 1]);
});

test("a whisper without rolls reaches every client, but has no card for outsiders until revealed", async ({
  gm,
  player1,
}) => {
  await player1.evaluate(
    async () => void (await ChatMessage.implementation.create({ content: "Hush", whisper: [game.user.id] })),
  );
  await settled(gm, player1);
  expect(await gm.evaluate(() => game.messages.map(({ visible, logged }) => [visible, logged]))).toEqual([
    [false, false],
  ]);
  await expect(cards(gm)).toHaveCount(0);
  await player1.evaluate(async () => void (await game.messages.contents[0].update({ whisper: [] })));
  await expect(cards(gm)).toContainText("Hush");
});

test("a player can neither change another's message nor post as them", async ({ player1, player2 }) => {
  await say(player1, "Mine");
  await expect(cards(player2)).toContainText("Mine");
  await expect(player2.evaluate(() => game.messages.contents[0].update({ content: "No" }))).rejects.toThrow(
    /permission/,
  );
  const posing = player2.evaluate(() =>
    ChatMessage.implementation.create({ content: "No", author: game.users.getName("Player1").id }),
  );
  await expect(posing).rejects.toThrow(/permission/);
});

test("stored content loses scripts and handlers, and keeps classes and data attributes", async ({ gm }) => {
  const content = await gm.evaluate(async () => {
    const html = '<p class="a" data-b="c" onclick="alert(1)">Hi</p><script>alert(1)</script>';
    return (await ChatMessage.implementation.create({ content: html })).content;
  });
  expect(content).toBe('<p class="a" data-b="c">Hi</p>');
});

test("updateMessage draws a card again for someone who does not own it", async ({ gm, player1 }) => {
  await say(gm, "Hello");
  await expect(cards(player1)).toContainText("Hello");
  await player1.evaluate(() => {
    Hooks.on("renderChatMessageHTML", (_message, html) => html.querySelector(".message-content").append("again"));
    return ui.chat.updateMessage(game.messages.contents[0]);
  });
  await expect(cards(player1)).toHaveText([/Hello\s*again/]);
});

test("typed text reaches the chatMessage hook as HTML, and false keeps it from core", async ({ gm }) => {
  await gm.evaluate(() => Hooks.on("chatMessage", (_log, text) => ((globalThis.typed = text), false)));
  await say(gm, "/probe a & b");
  await settled(gm);
  expect(await gm.evaluate(() => [typed, game.messages.size])).toEqual(["<p>/probe a &amp; b</p>", 0]);
});

test("/r rolls, an unknown command throws, and an export holds the formula and total", async ({ gm }) => {
  await forceDice(gm, [6, 4]);
  await say(gm, "/r 1d6 + 10");
  await expect(cards(gm).locator(".dice-total")).toHaveText("14");
  expect(await gm.evaluate(() => game.messages.contents[0].export())).toMatch(/1d6 \+ 10 = .*14/);
  await expect(gm.evaluate(() => ui.chat.processMessage("/nonsense"))).rejects.toThrow(/not a valid/);
});

test("an enricher's onRender runs when its element enters the page, and secrets are left out", async ({ gm }) => {
  await gm.evaluate(() => {
    CONFIG.TextEditor.enrichers.push({
      id: "probe",
      pattern: /@Probe\[(\w+)]/g,
      enricher: async ([, word]) => Object.assign(document.createElement("b"), { textContent: word }),
      onRender: (element) => element.querySelector("b").classList.add("live"),
    });
  });
  await say(gm, "@Probe[one] and @Probe[two]");
  await expect(cards(gm).locator("enriched-content b.live")).toHaveText(["one", "two"]);
  const enrich = () =>
    foundry.applications.ux.TextEditor.implementation.enrichHTML('<p>a</p><section class="secret">b</section>');
  expect(await gm.evaluate(enrich)).toBe("<p>a</p>");
});

test("renderChatInput hands over the chat controls by their selector", async ({ gm }) => {
  await gm.addInitScript(() =>
    document.addEventListener("DOMContentLoaded", () =>
      Hooks.on("renderChatInput", (_log, elements) => elements["#chat-controls"].classList.add("probe")),
    ),
  );
  await reload(gm);
  await expect(gm.locator("#chat-controls.probe")).toHaveCount(1);
});

test("a message of a declared sub-type gets its model on every client, and any other is refused", async ({
  gm,
  player1,
  expectError,
}) => {
  await gm.evaluate(async () => {
    await ChatMessage.implementation.create({ type: "request", system: { trait: "Notice", stray: 1 } });
  });
  await settled(gm, player1);
  const facts = await player1.evaluate(() => {
    const [message] = game.messages;
    const { system } = message;
    return [system instanceof CONFIG.ChatMessage.dataModels.request, system.parent === message, system.toObject()];
  });
  expect(facts).toEqual([true, true, expect.objectContaining({ trait: "Notice", parties: [] })]);
  expect(facts[2]).not.toHaveProperty("stray");

  expectError(/not a valid/);
  const made = await gm.evaluate(async () => Boolean(await ChatMessage.implementation.create({ type: "stray" })));
  expect(made).toBe(false);
});

test("a GM can replace the rolls of a player's message", async ({ gm, player1 }) => {
  await player1.evaluate(async () => void (await new Roll("1d1").toMessage()));
  await settled(gm, player1);
  await gm.evaluate(async () => {
    const [message] = game.messages;
    const rolls = [...message.rolls, await new Roll("1d1 + 4").evaluate()];
    await message.update({ rolls: rolls.map((roll) => JSON.stringify(roll)) });
  });
  await settled(gm, player1);
  expect(await player1.evaluate(() => game.messages.contents[0].rolls.map(({ total }) => total))).toEqual([1, 5]);
});

test("core leaves an inline command that it does not know to other enrichers", async ({ gm }) => {
  const enrich = () => foundry.applications.ux.TextEditor.implementation.enrichHTML("<p>[[/probe Sword -10]]</p>");
  expect(await gm.evaluate(enrich)).toBe("<p>[[/probe Sword -10]]</p>");
});
