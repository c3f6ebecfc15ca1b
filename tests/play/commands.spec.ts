import { expect, forceDice, reload, say, settled, test } from "../support/table.ts";
import {
  branch,
  button,
  cards,
  createActor,
  dialog,
  factionsActor,
  faeActor,
  faeSkill,
  MAREN,
  NIX,
  openSheet,
} from "./cast.ts";
import { cardFrom, expectWarning, placeTokens } from "./sheet-actions.ts";

const SKILLS = ["Area 51", "Spot Hidden", "Hunter's <b>Eye</b> & Ear", "Lore (Fée Courts)"];
const SCHOLAR = { ...MAREN, items: [...MAREN.items, ...SKILLS.map((name) => faeSkill(name, 20))] };

async function expectRolls(page, dice, table) {
  for (const [words, text] of table) {
    await forceDice(page, ...dice);
    await expect(await cardFrom(page, () => say(page, words)), words).toContainText(text);
  }
}

test("/test reads names, modifiers and bare chances as people type them", async ({ gm, player1 }) => {
  await createActor(gm, SCHOLAR, { Player1: "OWNER" });
  await settled(player1);
  await expectRolls(
    player1,
    [[100, 90]],
    [
      ["/test Sword -10", /Maren.*MCS 41/s],
      ["  /TEST   sWoRd\u00a0 − 10,  +5  SIMPLE ", /Simple.*MCS 46/s],
      ['/test "Sword" +10%', "MCS 61"],
      ["/test strength", "MCS 58"],
      ["/test Area 51 +1", "MCS 30"],
      ["/test spot hidden", "MCS 29"],
      ["/test Hunter's <b>Eye</b> & Ear", "MCS 29"],
      ["/test lore (fe\u0301e courts)-10", "MCS 19"],
      ["/test 45%", /Player1.*MCS 45/s],
      ["/test 45-10", "MCS 35"],
    ],
  );
  for (const html of ["/test Sword", '<p>/test&nbsp;<em>Sword</em><br class="break">simple</p>']) {
    await forceDice(player1, [100, 90]);
    const send = () => player1.evaluate(async (html) => void (await ui.chat.processMessage(html)), html);
    await expect(await cardFrom(player1, send)).toContainText("MCS 51");
  }
  await expectRolls(player1, [[100, 90]], [["/test Sword blind", "This roll is private."]]);
});

test("/check reads Difficulties and bare pools", async ({ gm }) => {
  await createActor(gm, { ...NIX, items: [...NIX.items, ...branch(["Body", 1], ["Grit", 1], ["Work Hard", 2])] });
  await expectRolls(
    gm,
    [
      [10, 3],
      [10, 7],
    ],
    [
      ["/check Notice hard", /Hard 15.*Total 12.*Failure/s],
      ["/check notice VERY  easy -2", /Very Easy 5.*PEN −2.*5 successes/s],
      ["/check Notice +1 vs 11", /Difficulty 11.*2 successes/s],
      ["/check Work Hard", "Total 9 Reaches"],
      ["/check Work Hard easy", /Easy 8.*1 success/s],
      ["/check 5 2 hard", /Hard 15.*Total 12/s],
      ["/check 5 + 2d10 -1 10", /Average 10.*Total 11/s],
    ],
  );
  await expectRolls(
    gm,
    [[6, 4]],
    [
      ["/check 5", "Total 9"],
      ["/check 5+1d6", "Total 9"],
    ],
  );
});

test("bad words are refused with a reason, and other commands are left alone", async ({ gm }) => {
  await say(gm, "/test Sword");
  await expectWarning(gm, /^Select a Fae Domains token/);
  await createActor(gm, MAREN);
  await createActor(gm, NIX);
  for (const [words, warning] of [
    ["/test", /^Say what to roll/],
    ["/test Swrod", "Maren has no trait called “Swrod”."],
    ["/test Sword +1d6", /^Modifier must be a whole number/],
    ["/test Sword +1000", /^Modifier must be from/],
    ["/test Sword simple complex", /twice/],
    ["/test 1000", /^Chance must be from/],
    ["/check Notice hard easy", /twice/],
    ["/check Notice hard hidden", /^Only a request/],
    ["/check 5 21", "Dots must be from 0 to 20."],
    [`/test ${"a ".repeat(200)}`, /at most 300/],
  ]) {
    await say(gm, words);
    await expectWarning(gm, warning);
  }
  await say(gm, "a /test of patience");
  await expect(gm.locator("#chat .chat-message").last()).toContainText("a /test of patience");
  await expect(cards(gm)).toHaveCount(0);
});

test("a command rolls for every selected token, untrained where another actor knows the skill", async ({ gm }) => {
  await createActor(gm, SCHOLAR);
  const imp = await createActor(gm, faeActor("Imp", {}, [], "faeNpc"));
  await placeTokens(gm, [imp, imp]);
  await gm.evaluate(() => canvas.tokens.placeables.forEach((token) => token.control({ releaseOthers: false })));
  await say(gm, "/test Spot Hidden");
  await expect(cards(gm)).toContainText([/Imp.*Untrained.*MCS 10/s, /Imp.*Untrained.*MCS 10/s]);
});

test("a stranger's skill does not change what a command means for the roller's own", async ({ gm, player1 }) => {
  await createActor(gm, factionsActor("Drudge", branch(["Body", 1], ["Grit", 1], ["Notice Hard", 2])));
  await createActor(gm, NIX, { Player1: "OWNER" });
  await forceDice(player1, [10, 3], [10, 7]);
  await expect(await cardFrom(player1, () => say(player1, "/check Notice hard"))).toContainText(/Hard 15.*Failure/s);
});

test("a link in chat rolls the skill that it names in any language, and a GM can request it", async ({
  gm,
  player1,
}) => {
  const lores = [faeSkill("Lore", 60, "intelligence"), faeSkill("Lore (Fée Courts)", 20, "intelligence")];
  await createActor(gm, faeActor("Maren", { intelligence: 40, luck: 34 }, lores), { Player1: "OWNER" });
  await say(gm, "Try [[/test Lore (Fée Courts)]] or [[/TEST lore -10]]{<b>Recall</b>}");
  await player1.evaluate(() => game.settings.set("core", "language", "fr"));
  await reload(player1);
  const chat = player1.locator("#chat");
  await expect(button(chat, "Request Lore (Fée Courts)")).toHaveCount(0);
  await forceDice(player1, [100, 90], [100, 90], [100, 90]);
  await expect(await cardFrom(player1, () => button(chat, "Lore (Fée Courts)").dblclick())).toContainText("MCS 27");
  await expect(await cardFrom(player1, () => button(chat, "<b>Recall</b>").click())).toContainText("MCS 57");
  const request = await cardFrom(player1, () => button(gm.locator("#chat"), "Request Lore (Fée Courts)").click());
  await expect(await cardFrom(player1, () => button(request, "Roll for Maren").click())).toContainText("MCS 27");
  await button(chat, "Lore (Fée Courts)")
    .first()
    .click({ modifiers: ["Shift"] });
  await expect(dialog(player1)).toContainText("MCS 27");
});

test("a link hides a hidden Difficulty from players, and not a skill called Spot Hidden", async ({ gm, player1 }) => {
  await createActor(gm, SCHOLAR, { Player1: "OWNER" });
  await say(gm, "[[/check Notice 17 hidden]] [[/test Spot Hidden -10]]");
  const chat = player1.locator("#chat");
  await expect(chat).toContainText("a roll that the GM will ask for");
  expect(await chat.locator(".message-content").innerHTML()).not.toContain("17");
  await forceDice(player1, [100, 90]);
  await expect(await cardFrom(player1, () => button(chat, "Spot Hidden -10").click())).toContainText("MCS 19");

  await createActor(gm, NIX, { Player1: "OWNER" });
  const request = await cardFrom(player1, () => button(gm.locator("#chat"), "Notice 17 hidden").click());
  await expect(button(request, "Roll for Nix")).toBeVisible();
  await expect(request).not.toContainText("17");
});

test("a hidden link stays hidden however it is mistyped, and whatever strangers' skills are called", async ({
  gm,
  player1,
}) => {
  await createActor(gm, factionsActor("Drudge", branch(["Body", 1], ["Grit", 1], ["Notice Hard", 2])));
  await createActor(gm, NIX, { Player1: "OWNER" });
  const secrets = [
    "check Notice hard hidden",
    "check Notice DC17 hidden",
    "check Notice hidden DC 17",
    "check Notice 17 hidden.",
    "check Notice 17 (hidden)",
    "check Notice 17,HIDDEN",
    "check Notice 17 hidden -2 fog",
    "check Notice 17 hidden blnd",
    "test Notice 17 hidden",
    "test Sword -17 hidden",
  ];
  await say(gm, [...secrets, "check Notice -2 (hidden foe)"].map((words) => `[[/${words}]]`).join(" "));
  await expect(player1.locator("#chat .ff-link")).toHaveText([
    ...secrets.map(() => "a roll that the GM will ask for"),
    "Notice -2 (hidden foe)",
  ]);
  expect(await player1.locator("#chat .message-content").last().innerHTML()).not.toMatch(/17|hard/);
});

test("with no token selected, a link in an actor's notes rolls for that actor", async ({ gm }) => {
  await createActor(gm, MAREN);
  const ogre = {
    ...faeActor("Ogre", {}, [faeSkill("Sword", 70)], "faeNpc"),
    system: { notes: "<p>[[/test Sword +5]]</p>" },
  };
  const sheet = await openSheet(gm, await createActor(gm, ogre));
  await expect(await cardFrom(gm, () => button(sheet, "Sword +5").click())).toContainText(/Ogre.*MCS 85/s);
});
