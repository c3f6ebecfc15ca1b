// A GM and two players do things at random. WALK_STEPS and WALK_SEED choose a longer or another walk.
import { isDeepStrictEqual } from "node:util";
import { expect, reload, settled, test } from "../support/table.ts";
import { placeTokens } from "./cards.ts";
import { createActor, factionsActor, faeActor, faeSkill, NIX, ODILE } from "./cast.ts";
import { installMoves } from "./walk/moves.ts";
import { seeded } from "./walk/random.ts";
import { survey } from "./walk/survey.ts";

const STEPS = Number(process.env.WALK_STEPS ?? 100);
const SEED = Number(process.env.WALK_SEED ?? 1);
/** A long walk is made in legs, each in a new world: that keeps the cast alive, and a long test slows the runner. */
const STEPS_A_LEG = 250;
const LONGEST_LOG = 9;

/** A write can meet another user's deletion, or their adding of the same skill. Foundry itself reports that. */
const RACES = /does not exist|already exists/;

const weighted = (weights) => Object.entries(weights).flatMap(([move, weight]) => Array(weight).fill(move));
const PLAYER_MOVES = weighted({
  roll: 18,
  answer: 14,
  oppose: 7,
  apply: 16,
  undo: 12,
  rename: 3,
  deleteCard: 2,
  deleteSkill: 1,
});
const GM_MOVES = [
  ...PLAYER_MOVES,
  ...weighted({ correct: 26, request: 18, rollNpcs: 5, toggle: 8, reveal: 3, deleteActor: 1 }),
];
const STARTS = { strength: 50, sword: 40, stalk: 41 };

async function seatCast(gm) {
  const skills = [faeSkill("Sword", STARTS.sword), faeSkill("Stalk", STARTS.stalk, "strength", { support: "sword" })];
  for (const skill of skills) skill.flags = { world: { original: true } };
  const fae = (name, type) => faeActor(name, { strength: STARTS.strength, luck: 50 }, skills, type);
  const daze = { name: "Daze", type: "factionsAbility", system: { skill: "notice", cost: 1, resistance: "Notice" } };
  const factions = ({ name, items }, type) => ({
    ...factionsActor(name, [...items, daze], type),
    system: { focus: { value: 3, max: 3 } },
  });
  await createActor(gm, fae("Ash"), { Player1: "OWNER", Player2: "OBSERVER" });
  await createActor(gm, fae("Birch"), { Player1: "OWNER", Player2: "OWNER" });
  await createActor(gm, factions(NIX), { Player1: "OWNER" });
  await createActor(gm, factions(ODILE), { Player2: "OWNER" });
  const guard = await createActor(gm, fae("Guard", "faeNpc"));
  await placeTokens(gm, guard, { name: "Sentry" }, { name: "Lurker", hidden: true });
  // Untrained, this is MCS 49 too, once its effect is counted.
  await gm.evaluate(async () => {
    await Item.implementation.create({ name: "Climb", type: "faeSkill", system: { attribute: "strength" } });
    const changes = [{ key: "system.bonus.traits.climb", type: "add", value: 39 }];
    for (const actor of game.actors.filter(({ type }) => type === "faeCharacter")) {
      await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Rope", system: { changes } }]);
    }
  });
}

/** What is wrong between the pages' screens. */
function disagreements(surveys, isRefusing) {
  const faults = surveys.flatMap(({ faults }) => faults);
  const errors = surveys.flatMap(({ errors }) => errors);
  faults.push(...errors.filter((error) => !(isRefusing && error.includes("refused")) && !RACES.test(error)));

  const [{ ratings }] = surveys;
  const cards = Object.assign({}, ...surveys.map(({ cards }) => cards));
  const differ = (a, b) => !isDeepStrictEqual(a, b);
  for (const seen of surveys) {
    if (differ(seen.ratings, ratings)) faults.push(`The pages disagree on ${JSON.stringify([seen.ratings, ratings])}.`);
    for (const [id, card] of Object.entries(seen.cards)) {
      if (differ(card, cards[id])) faults.push(`The pages disagree on ${JSON.stringify([card, cards[id]])}.`);
    }
  }

  const gains = Object.values(cards).flatMap(({ gains }) => gains);
  for (const [trait, { rating, kept, isOriginal }] of Object.entries(ratings)) {
    const shown = gains.reduce((sum, { of, amount }) => sum + (of === trait ? amount : 0), 0);
    const due = (isOriginal ? STARTS[trait.split(" ")[1]] : 0) + kept + shown;
    if (rating !== due) faults.push(`${trait} is ${rating}, where the cards make it ${due}.`);
  }
  return faults;
}

async function walk({ gm, player1, player2, host, expectError }, seed, steps) {
  const pages = [gm, player1, player2];
  const { below, chance, pick } = seeded(seed);
  const done = {};
  const trail = [];
  expectError(/The server refused the write|That did not work: .* does not exist/);
  await seatCast(gm);
  await settled(...pages);

  // Lists cross to the page as text, which is much quicker.
  async function move(page) {
    const names = Array.from({ length: 6 }, () => pick(page === gm ? GM_MOVES : PLAYER_MOVES));
    const numbers = Array.from({ length: 41 }, () => below(10_000));
    const name = await page.evaluate(`move("${names}", "${numbers}")`);
    trail.push(`${pages.indexOf(page)} ${name}`);
    done[name] = (done[name] ?? 0) + 1;
  }

  async function install(page) {
    await page.evaluate(`globalThis.survey = ${survey}; (${installMoves})()`);
  }

  await Promise.all(pages.map(install));
  for (let step = 0; step < steps; step++) {
    const isRefusing = chance(0.12);
    const refusals = Array.from({ length: 4 }, () => isRefusing && chance(0.5));
    host.refuseWrites(() => refusals.shift() ?? false);
    host.delayWrites(chance(0.15) ? 15 : 0);
    trail.push(`step ${step}${isRefusing ? ` refusing ${refusals}` : ""}:`);

    const page = pick(pages);
    if (chance(0.005)) {
      await reload(page);
      await install(page);
      done.reload = (done.reload ?? 0) + 1;
    } else {
      const others = chance(0.25) ? pages.filter((other) => other !== page) : [];
      await Promise.all([page, ...others].map((mover) => move(mover)));
    }
    await settled(...pages);

    const surveys = await Promise.all(
      pages.map((each) => each.evaluate("survey().then(JSON.stringify)").then(JSON.parse)),
    );
    const faults = disagreements(surveys, isRefusing);
    if (faults.length) expect(faults, `seed ${seed}, after ${trail.slice(-12).join(" ")}`).toEqual([]);

    host.refuseWrites(false);
    if (surveys[0].logged > LONGEST_LOG) {
      await gm.evaluate(async () => {
        await ChatMessage.implementation.deleteDocuments(game.messages.contents.slice(0, 4).map(({ id }) => id));
      });
      await settled(...pages);
    }
  }
  expect(Object.keys(done)).toEqual(expect.arrayContaining(["roll", "answer", "oppose", "correct", "undo"]));
}

for (let start = 0; start < STEPS; start += STEPS_A_LEG) {
  const [seed, steps] = [SEED + start / STEPS_A_LEG, Math.min(STEPS - start, STEPS_A_LEG)];
  test(`whatever is done over a bad connection, every screen stays true (seed ${seed})`, async ({
    gm,
    player1,
    player2,
    host,
    expectError,
  }) => {
    test.setTimeout(60_000 + steps * 2000);
    await walk({ gm, player1, player2, host, expectError }, seed, steps);
  });
}
