import { expect, forceDice, reload, say, settled, test } from "../support/table.ts";
import {
  answer,
  card,
  change,
  correct,
  d10,
  d100,
  expectRating,
  fill,
  placeTokens,
  posting,
  request,
  roll,
  rollCount,
  select,
  submit,
} from "./cards.ts";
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
  notifications,
  ODILE,
} from "./cast.ts";
import { createItems, expectWarning } from "./sheet-actions.ts";

const row = (page, id, name) => card(page, id).getByRole("listitem").filter({ hasText: name });

test("the GM asks the party from the chat, and only an actor's owners can answer", async ({ gm, player1, player2 }) => {
  await createActor(gm, ODILE, { Player1: "OWNER", Player2: "OBSERVER" });
  await createActor(gm, NIX, { Player3: "OWNER" });
  await expect(button(player1, "Request a roll")).toBeHidden();
  await button(gm, "Request a roll").click();
  await fill(gm, { Trait: "notice", Difficulty: "moderate" });
  const id = await posting(gm, [], () => button(dialog(gm), "Request").click());
  await expect(card(player2, id)).toContainText("Moderate 12");
  await expect(card(player2, id).getByRole("button")).toHaveCount(0);

  await answer(player1, id, "Odile", d10(3, 6));
  await expect(row(player2, id, "Odile")).toContainText(/Total 12\s+Success/);
  const absent = await answer(gm, id, "Nix", d10(2, 3));
  await expect(card(player1, id)).toContainText(/2 of 2 answered\s+1 succeeds\s+1 fails/);

  await correct(gm, id, { Modifier: "+1", Difficulty: "9" });
  await expect(card(player1, id)).toContainText(/2 succeed\s+0 fail/);
  await expect(card(player1, absent)).toContainText("Corrected: Moderate 12 → Difficulty 9");

  await change(gm, `ChatMessage.${absent}`);
  await expect(row(player1, id, "Nix")).toContainText("Waiting");
  await answer(gm, id, "Nix", d10(2, 3));
  await expect(row(player1, id, "Nix")).toContainText(/Total 9\s+Success/);
  for (const page of [gm, player1, player2]) await expect(notifications(page)).toHaveCount(0);
});

test("each actor rolls once, however many click at the same moment", async ({
  gm,
  player1,
  player2,
  player3,
  host,
}) => {
  const players = [player1, player2, player3];
  const uuids = [];
  for (const number of [1, 2, 3]) {
    uuids.push(await createActor(gm, { ...MAREN, name: `Maren ${number}` }, { [`Player${number}`]: "OWNER" }));
  }
  const id = await request(gm, uuids, "Sword");
  await Promise.all([gm, ...players].map((page) => forceDice(page, d100(50), ...d10(7))));
  await settled(gm, ...players);

  host.delayWrites(1000);
  const click = (page, number) => button(card(page, id), `Roll for Maren ${number}`).dispatchEvent("click");
  await Promise.all([click(player1, 1), click(player1, 1), click(player2, 2), click(player3, 3), click(gm, 3)]);
  await expect(card(player1, id)).toContainText(/3 of 3 answered\s+3 succeed/);
  host.delayWrites(0);
  await settled(gm, ...players);
  expect(await rollCount(gm)).toBe(3);
  for (const uuid of uuids) await expectRating(gm, uuid, "Sword").toBe(43);
});

test("one click rolls for the NPCs, untrained where they must be, and hidden ones stay unknown", async ({
  gm,
  player1,
}) => {
  const maren = await createActor(gm, MAREN, { Player1: "OWNER" });
  const guard = await createActor(gm, faeActor("Guard", { strength: 70, luck: 20 }, [], "faeNpc"));
  const count = await createActor(gm, faeActor("Count Orlo", {}, [faeSkill("Sword", 10)], "faeNpc"));
  await placeTokens(gm, guard, { name: "Sentry" }, { name: "Lurker", hidden: true });
  await placeTokens(gm, count, { name: "Stranger", actorLink: true });
  await placeTokens(gm, maren, { name: "Maren", actorLink: true });
  await select(gm, "Maren", "Sentry", "Lurker", "Stranger");
  const id = await posting(gm, [], () => say(gm, "/request Sword +10"));

  await posting(gm, [d100(19), d100(20), d100(90)], () => button(card(gm, id), "Roll all NPCs").click());
  await expect(row(gm, id, "Lurker")).toContainText(/20 against 19\s+Failure/);
  await expect(row(player1, id, "Sentry")).toContainText(/19 against 19\s+Success/);
  await expect(card(player1, id)).toContainText(/2 of 3 answered\s+1 succeeds\s+1 fails/);
  await expect(button(card(player1, id), "Roll for Maren")).toBeVisible();
  await expect(button(card(gm, id), "Roll all NPCs")).toBeHidden();
  expect(await player1.locator("#chat").innerHTML()).not.toMatch(/Lurker|Orlo/);
});

test("someone without a Factions skill rolls a d6 on its Talent", async ({ gm }) => {
  const odile = await createActor(gm, ODILE);
  const tam = await createActor(gm, factionsActor("Tam", branch(["Awareness", 2], ["Sensory", 1], ["Search", 3])));
  const id = await request(gm, [odile, tam], "Notice", { difficulty: 8 });
  await expect(card(gm, await answer(gm, id, "Tam", [[6, 5]]))).toContainText("Untrained");
  await expect(row(gm, id, "Tam")).toContainText(/Total 8\s+Success/);
});

test("a hidden Difficulty hides the odds and verdict, through a correction too", async ({ gm, player1 }) => {
  const odile = await createActor(gm, ODILE, { Player1: "OWNER" });
  const id = await request(gm, [odile], "Notice", { difficulty: 17, hidden: true });
  await button(card(player1, id), "Roll for Odile").click({ modifiers: ["Shift"] });
  await expect(dialog(player1)).toContainText("Hidden Difficulty");
  await expect(dialog(player1)).not.toContainText(/%|17/);

  await correct(gm, id, { Modifier: "+2", Difficulty: "19" });
  await fill(player1, { "Modifier 1": "+1" });
  const rolled = await submit(player1, d10(3, 9));
  await expect(row(gm, id, "Odile")).toContainText(/Total 18\s+Failure/);
  await expect(card(gm, rolled)).toContainText("Difficulty 19");

  await correct(gm, rolled, { Difficulty: "18" });
  await expect(row(gm, id, "Odile")).toContainText("Success");
  await reload(player1);
  await expect(row(player1, id, "Odile")).toContainText("Total 18");
  const stored = await player1.evaluate(() => game.messages.map(({ content, flavor }) => content + flavor).join());
  const shown = await cards(player1)
    .locator(".ff-card")
    .evaluateAll((all) => all.map(({ outerHTML }) => outerHTML).join());
  expect(stored + shown).not.toMatch(/\b1[79]\b|succe|fail|Difficulty 18|ruling/i);
});

test("a request follows a renamed skill, and says so when its skill, actor or card is gone", async ({
  gm,
  player1,
}) => {
  const uuids = [];
  for (const name of ["Ash", "Birch", "Cedar", "Elm"]) {
    uuids.push(await createActor(gm, { ...MAREN, name, items: [faeSkill("Herb Lore", 42)] }, { Player1: "OWNER" }));
  }
  const id = await request(gm, uuids, "Herb Lore");
  await change(gm, uuids[0], { item: "Herb Lore", to: { name: "Simples" } });
  await change(gm, uuids[1], { item: "Herb Lore" });
  await change(gm, uuids[2]);
  await expect(row(player1, id, "Cedar")).toContainText("No longer exists");
  const rolled = await answer(player1, id, "Ash", [d100(30)]);
  await expect(card(player1, rolled)).toContainText("MCS 51");
  await button(card(player1, id), "Roll for Birch").click();
  await expect(notifications(player1).last()).toContainText("Herb Lore is gone from the sheet of Birch");

  await button(card(player1, id), "Roll for Elm").click({ modifiers: ["Shift"] });
  await expect(dialog(player1)).toBeVisible();
  await change(gm, `ChatMessage.${id}`);
  await expect(card(player1, rolled)).toContainText("The card that this answered has been deleted");
  await button(dialog(player1), "Roll").click();
  await expect(notifications(player1).last()).toContainText("That card has been deleted");
  expect(await rollCount(player1)).toBe(1);
});

test("an Attribute that the sheet lacks counts as 1, and a row names a Critical", async ({ gm }) => {
  const thug = await createActor(gm, { name: "Thug", type: "factionsNpc" });
  await createItems(gm, branch(["Willpower", 3], ["Mind", 1], ["Resolve", 0]));
  const id = await request(gm, [thug], "Resolve", { difficulty: 5 });
  const reply = await answer(gm, id, "Thug", [[6, 1], ...d10(2)]);
  await expect(card(gm, reply)).toContainText(/Willpower \(not on the sheet\) 1.*Total -1/s);
  await expect(card(gm, id)).toContainText("Critical Failure");
});

test("the second of two namesakes is requested by its key", async ({ gm }) => {
  const items = [
    ...branch(["Mind", 1], ["Study", 1], ["Lore", 1]),
    ...branch(["Spirit", 4], ["Rites", 4], ["Lore", 1]),
  ];
  const id = await request(gm, [await createActor(gm, factionsActor("Sage", items))], "lore-2");
  await answer(gm, id, "Sage", d10(5));
  await expect(card(gm, id)).toContainText("Total 13");
});

test("a request shows its kind of test, and refuses terms that it could not keep", async ({ gm }) => {
  for (const actor of [MAREN, ODILE]) await createActor(gm, actor, { Player1: "OWNER" });
  await say(gm, "/request Notice hard hidden self");
  await expectWarning(gm, /nobody would learn the verdict/);
  await say(gm, "/request Sword quick");
  await expectWarning(gm, /whoever rolls chooses that/);
  await say(gm, "/request Sword simple");
  await expect(cards(gm)).toHaveText([/Sword\s+Simple/]);
});

test("a macro's request is refused before it is posted if nobody could answer it", async ({ gm }) => {
  const [maren, odile] = [await createActor(gm, MAREN), await createActor(gm, ODILE)];
  const refusals = [
    [[[maren], "Sword", { kind: "hard" }], /“hard” is not a kind of test/],
    [[[maren], "Sword", { messageMode: "loud" }], /“loud” is not a message mode/],
    [[[maren], "Sword", { modifier: "lots" }], /must be a whole number/],
    [[[odile], "Notice", { difficulty: "tricky" }], /not “tricky”/],
    [[[maren, odile], "Sword"], /Odile does not belong to Fae Domains/],
    [[[], "Sword"], /Choose at least one actor/],
    [["Maren", "Sword"], /an Actor or its UUID/],
    [[maren, 5], /by its name or key/],
    [[maren, "Sword", { kind: 1 }], /“1” is not a kind of test/],
    [[maren, "Sword", null], /options must be an object/],
  ];
  for (const [args, warning] of refusals) {
    expect(await gm.evaluate((args) => game.system.api.request(...args), args)).toBeUndefined();
    await expectWarning(gm, warning);
  }
  const id = await request(gm, odile, "Notice", { kind: "simple" });
  await expect(cards(gm)).toHaveCount(1);
  await expect(card(gm, id)).not.toContainText("Simple");
  await expect(card(gm, await answer(gm, id, "Odile", d10(3, 7)))).toContainText("13");
});

test("a macro that asks to hide a Difficulty never shows it", async ({ gm, player1 }) => {
  const odile = await createActor(gm, ODILE, { Player1: "OWNER" });
  expect(await roll(gm, odile, "Notice", [], { difficulty: 17, hidden: true })).toBeUndefined();
  await expectWarning(gm, /Only a request can hide/);
  for (const misspelt of [{ hiden: true }, { rollMode: "blindroll" }]) {
    expect(await roll(gm, odile, "Notice", [], { difficulty: 17, ...misspelt })).toBeUndefined();
    await expectWarning(gm, /no names but these: modifier/);
  }
  const id = await request(gm, odile, "Notice", { difficulty: 17, hidden: "yes" });
  await expect(card(player1, id)).toContainText("Hidden Difficulty");
  await expect(card(player1, id).locator(".message-content")).not.toContainText("17");
});

test("a macro's modifiers count in each form that it may write them", async ({ gm }) => {
  const maren = await createActor(gm, MAREN);
  for (const modifier of [-5, "-5", [-10, 5], { label: "Dark", value: -5 }, [null, { value: -5 }]]) {
    await expect(card(gm, await roll(gm, maren, "Sword", [d100(90)], { modifier }))).toContainText("MCS 46");
  }
  expect(await roll(gm, maren, "Sword", [], [-5])).toBeUndefined();
  await expectWarning(gm, /options must be an object/);
  expect(await roll(gm, maren, ["Sword"], [])).toBeUndefined();
  await expectWarning(gm, /by its name or key/);
});

test("of two answers in one millisecond, the first to arrive counts", async ({ gm, host }) => {
  const id = await request(gm, [await createActor(gm, ODILE)], "Notice");
  await answer(gm, id, "Odile", d10(2, 3));
  const world = host.dump();
  const first = world.documents.ChatMessage.at(-1);
  const twin = structuredClone({ ...first, _id: "0".repeat(16) });
  twin.system.record.pool = [2, 9];
  world.documents.ChatMessage.push(twin);
  await host.load(world);
  await expect(card(gm, id)).toContainText("Total 9");
});
