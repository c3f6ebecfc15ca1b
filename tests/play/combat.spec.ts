import { expect, forceDice, settled, showTab, test } from "../support/table.ts";
import { d10, d100, muster, placeTokens, rollCount, setRule } from "./cards.ts";
import { branch, button, cards, createActor, factionsActor, MAREN, NIX, notifications, openSheet } from "./cast.ts";
import { add } from "./sheet-actions.ts";

/** Seats Fae combatants, each given as `[name, Reaction, token data]`. Player1 owns the first. */
async function seatFighters(gm, ...fighters) {
  for (const [index, [name, reaction, token]] of fighters.entries()) {
    const uuid = await createActor(
      gm,
      { name, type: "faeCharacter", system: { reaction } },
      index ? {} : { Player1: "OWNER" },
    );
    await placeTokens(gm, uuid, { name, actorLink: true, ...token });
  }
  await muster(gm);
}

async function command(page, name) {
  await settled(page);
  await page.evaluate(async (name) => void (await game.combat[name]()), name);
}

/** Polls the round and order, as in `1: *Ash 80, Birch 60`, where the star marks whose turn it is. */
const expectOrder = (page) =>
  expect.poll(() =>
    page.evaluate(() => {
      const { round, turns, combatant } = game.combat;
      return `${round}: ${turns.map((entry) => `${entry === combatant ? "*" : ""}${entry.name} ${entry.initiative}`).join(", ")}`;
    }),
  );

async function act(page, action, how = "click") {
  await settled(page);
  await showTab(page, "combat");
  await button(page, action === "short" ? "Short −25" : "Full −50")[how]();
}

test("Fae turns go by Margin, actions spend it, and one GM rolls each round anew", async ({
  gm,
  assistant,
  player1,
}) => {
  await setRule(gm, "botch", true);
  await seatFighters(gm, ["Ash", 80], ["Birch", 90], ["Cedar", 20], ["Elm", 95]);
  await forceDice(gm, d100(70), d100(45), d100(60), d100(100));
  await command(assistant, "startCombat");
  await expectOrder(player1).toBe("1: *Ash 70, Birch 45, Cedar 0, Elm 0");
  await expect(cards(player1)).toHaveCount(1);
  await expect(cards(player1)).toContainText("Botch: does not act");

  await act(player1, "short", "dblclick");
  await expectOrder(player1).toBe("1: *Birch 45, Ash 45, Cedar 0, Elm 0");
  await expect(button(player1, "Short −25")).toBeHidden();
  await act(gm, "full");
  await expectOrder(player1).toMatch(/^1: \*Ash 45, Cedar 0/);
  await act(player1, "full");
  await expectOrder(gm).toMatch(/^1: \*Cedar 0/);

  await forceDice(gm, d100(10), d100(30), d100(20), d100(40));
  await act(gm, "short");
  await expectOrder(player1).toBe("2: *Elm 40, Birch 30, Cedar 20, Ash 10");
  await settled(gm, assistant, player1);
  expect(await rollCount(gm)).toBe(2);
});

test("someone passed over with Next Turn is not gone back to", async ({ gm }) => {
  await seatFighters(gm, ["Ash", 90], ["Birch", 90], ["Cedar", 90]);
  await forceDice(gm, d100(80), d100(60), d100(40));
  await command(gm, "startCombat");
  await expectOrder(gm).toBe("1: *Ash 80, Birch 60, Cedar 40");
  await command(gm, "nextTurn");
  await act(gm, "short");
  await expectOrder(gm).toBe("1: Ash 80, *Cedar 40, Birch 35");
});

test("with no GM a player can roll and act, and is told what must wait", async ({ gm, player1 }) => {
  await seatFighters(gm, ["Ash", 90]);
  await settled(gm, player1);
  await forceDice(player1, d100(20));
  await command(player1, "rollAll");
  await command(gm, "startCombat");
  await settled(gm, player1);
  await gm.close();
  await player1.waitForFunction(() => !game.users.activeGM);
  await act(player1, "short");
  await expect(notifications(player1).last()).toContainText("A GM must be online to pass the turn on");
  await command(player1, "nextTurn");
  await expect(notifications(player1).last()).toContainText("A GM must be online to start the next round");
  await expectOrder(player1).toBe("1: *Ash 0");
});

test("a hidden combatant rolls in secret though the chat is public", async ({ gm, player1 }) => {
  await seatFighters(gm, ["Ash", 90], ["Lurker", 90, { hidden: true }]);
  await forceDice(gm, d100(20), d100(73));
  await command(gm, "rollAll");
  await expect(cards(gm).last()).toContainText(/Lurker.*73/s);
  await expect(cards(player1)).toContainText([/Ash.*20/s, "This roll is private"]);
  const shown = await player1
    .locator("#chat, #combat")
    .evaluateAll((parts) => parts.map(({ innerHTML }) => innerHTML).join());
  expect(shown).not.toMatch(/Lurker|\b73\b/);
});

test("Factions initiative is a check on the trait in the setting, rolled once", async ({ gm }) => {
  const quick = factionsActor("Tam", branch(["Reaction", 4], ["Supernatural", 1], ["Ability", 1]));
  await placeTokens(gm, await createActor(gm, NIX), { name: "Nix" });
  await placeTokens(gm, await createActor(gm, quick), { name: "Tam" });
  await muster(gm);
  await forceDice(gm, [6, 3]);
  await command(gm, "rollAll");
  await expect(notifications(gm)).toContainText("Nix has no trait called “Reaction”");
  await setRule(gm, "initiativeTrait", "notice");
  await forceDice(gm, ...d10(10, 2, 4));
  await command(gm, "rollAll");
  await command(gm, "startCombat");
  await command(gm, "nextRound");
  await settled(gm);
  await expectOrder(gm).toBe("2: *Nix 19, Tam 7");
  await expect(button(gm, "Short −25")).toBeHidden();

  const maren = await createActor(gm, MAREN);
  await gm.evaluate(async (uuid) => {
    await game.combat.createEmbeddedDocuments("Combatant", [{ actorId: fromUuidSync(uuid).id }]);
  }, maren);
  await expect(notifications(gm).last()).toContainText("Maren does not belong to Factions");
  await expectOrder(gm).toBe("2: *Nix 19, Tam 7");
});

test("Foundry hears of each turn as it starts, which is when its effects expire", async ({ gm, player1 }) => {
  await seatFighters(gm, ["Ash", 90], ["Birch", 90], ["Cedar", 90]);
  await gm.evaluate(() => {
    game.combat._onStartTurn = async ({ name }) => void (globalThis.started = name);
  });
  const expectStarted = (name) => expect.poll(() => gm.evaluate(() => globalThis.started)).toBe(name);
  await forceDice(gm, d100(40), d100(30), d100(20));
  await command(gm, "startCombat");
  await expectStarted("Ash");
  await act(player1, "short");
  await expectStarted("Birch");
  await forceDice(gm, d100(10), d100(20), d100(30));
  await command(gm, "nextRound");
  await expectOrder(gm).toBe("2: *Cedar 30, Birch 20, Ash 10");
  await expectStarted("Cedar");
});

test("whoever has the highest Margin left acts next, though they joined late or were set right by hand", async ({
  gm,
}) => {
  await seatFighters(gm, ["Ash", 90], ["Birch", 90]);
  await forceDice(gm, d100(80), d100(70));
  await command(gm, "startCombat");
  await expectOrder(gm).toBe("1: *Ash 80, Birch 70");
  const wolf = await createActor(gm, { name: "Wolf", type: "faeNpc", system: { reaction: 90 } });
  await gm.evaluate(async (uuid) => {
    await game.combat.createEmbeddedDocuments("Combatant", [{ actorId: fromUuidSync(uuid).id }]);
  }, wolf);
  await forceDice(gm, d100(85));
  await act(gm, "full");
  await expectOrder(gm).toBe("1: *Wolf 85, Birch 70, Ash 30");

  await gm.evaluate(async () => void (await game.combat.combatants.getName("Ash").update({ initiative: 90 })));
  await act(gm, "full");
  await expectOrder(gm).toBe("1: *Ash 90, Birch 70, Wolf 35");
  await command(gm, "nextTurn");
  await command(gm, "previousTurn");
  await command(gm, "nextTurn");
  await expectOrder(gm).toBe("1: Ash 90, *Birch 70, Wolf 35");

  await command(gm, "resetAll");
  await forceDice(gm, d100(10), d100(20), d100(30));
  await command(gm, "rollAll");
  await expectOrder(gm).toBe("1: *Wolf 30, Birch 20, Ash 10");
});

test("a round that is played out after going back is rolled anew", async ({ gm }) => {
  await seatFighters(gm, ["Ash", 90]);
  await forceDice(gm, d100(80), d100(40), d100(60));
  await command(gm, "startCombat");
  await expectOrder(gm).toBe("1: *Ash 80");
  await command(gm, "nextRound");
  await expectOrder(gm).toBe("2: *Ash 40");
  await command(gm, "previousRound");
  await settled(gm);
  await act(gm, "full");
  await expectOrder(gm).toBe("2: *Ash 60");
});

test("an effect on Reaction breaks a tie, and a tie that stands is simultaneous", async ({ gm }) => {
  await seatFighters(gm, ["Ash", 50], ["Birch", 60], ["Cedar", 60]);
  const sheet = await openSheet(gm, await gm.evaluate(() => game.actors.getName("Ash").uuid));
  await add(sheet, "Add effect", { Name: "Haste +20", "Applies to": "Reaction" });
  await forceDice(gm, d100(40), d100(40), d100(40));
  await command(gm, "rollAll");
  await expect(cards(gm).locator("summary")).toHaveText([/Ash\s+40 against 75\s+40/, /simultaneous/, /simultaneous/]);
});

test("a token that is hidden after it joined rolls in secret too", async ({ gm, player1 }) => {
  await seatFighters(gm, ["Ash", 90], ["Lurker", 90]);
  await gm.evaluate(async () => void (await canvas.scene.tokens.getName("Lurker").update({ hidden: true })));
  await forceDice(gm, d100(20), d100(73));
  await command(gm, "rollAll");
  await expect(cards(player1)).toContainText([/Ash/, "This roll is private"]);
  for (const part of ["#chat", "#combat"]) await expect(player1.locator(part)).not.toContainText("Lurker");
});

test("Next Turn rolls for a late joiner, and Previous Turn never goes back a round", async ({ gm }) => {
  await seatFighters(gm, ["Ash", 90]);
  await forceDice(gm, d100(80), d100(85));
  await command(gm, "startCombat");
  await expectOrder(gm).toBe("1: *Ash 80");
  await command(gm, "previousTurn");
  await expect(notifications(gm)).toContainText("To take back an action");
  const wolf = await createActor(gm, { name: "Wolf", type: "faeNpc", system: { reaction: 90 } });
  await gm.evaluate(async (uuid) => {
    await game.combat.createEmbeddedDocuments("Combatant", [{ actorId: fromUuidSync(uuid).id }]);
  }, wolf);
  await command(gm, "nextTurn");
  await expectOrder(gm).toBe("1: *Wolf 85, Ash 80");
});
