// What must hold on every sheet, dialog and card.
import AxeBuilder from "@axe-core/playwright";
import { expect, reload, setTheme, test } from "../support/table.ts";
import { animated, cutOff, pushedAround, retheme, unreachable, wording } from "./gallery/inspect.ts";
import { PEOPLE } from "./gallery/people.ts";
import { PASTED, stage, TOURS } from "./gallery/scenes.ts";

const WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const ACCENTED = "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýž";
const ENGLISH_WORD = /(?<!\p{L})[A-Za-z]{3,}(?!\p{L})/gu;

/** The frame around a window or message is Foundry's, and so is the rich text editor. */
async function violations(view) {
  await view.evaluate((scene) => scene.setAttribute("data-scene", ""));
  const { violations } = await new AxeBuilder({ page: view.page() })
    .include("[data-scene] :is(.ff-body, .ff-card)")
    .exclude("prose-mirror > button")
    .withTags(WCAG_AA)
    .setLegacyMode()
    .analyze();
  await view.evaluate((scene) => scene.removeAttribute("data-scene"));
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

/** Accents every letter outside the placeholders, and makes each word two fifths longer. */
function pseudo(strings) {
  if (typeof strings !== "string")
    return Object.fromEntries(Object.entries(strings).map(([key, value]) => [key, pseudo(value)]));
  return strings.replace(/{\w+}|[a-z]+/gi, (word) => {
    if (word.startsWith("{")) return word;
    const longer = word.padEnd(Math.ceil(word.length * 1.4), word.toLowerCase());
    return longer.toLowerCase().replace(/./g, (letter) => ACCENTED[letter.charCodeAt(0) - 97]);
  });
}

async function usePseudoLocale(page) {
  await page.route("**/systems/fae-factions/lang/en.json", async (route) => {
    await route.fulfill({ json: pseudo(await (await route.fetch()).json()) });
  });
  await reload(page);
}

/** Words that users typed or that are Foundry's, and so are not ours to translate. */
async function foreignWords(gm) {
  const foundrys = await gm.evaluate(() => [
    ...game.users.map(({ name }) => name),
    ...Object.values(CONFIG.ChatMessage.modes).map(({ label }) => game.i18n.localize(label)),
    new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "medium" }).format(),
  ]);
  const typed = Object.values(PEOPLE).flatMap(({ name, items = [], effects = [] }) => [
    name,
    ...[...items, ...effects].map((part) => part.name),
  ]);
  const keys = await gm.evaluate(() =>
    game.actors.contents.flatMap(({ items }) => items.map(({ system }) => system._source.key)),
  );
  return new Set([...foundrys, ...typed, ...keys, PASTED, "Moonlit lost"].join(" ").match(ENGLISH_WORD));
}

for (const [kind, tour] of Object.entries(TOURS)) {
  test(`every ${kind} meets WCAG 2.2 AA in both themes, fits a small laptop and keeps still`, async ({
    gm,
    player1,
  }) => {
    test.setTimeout(240_000);
    for (const page of [gm, player1]) {
      await page.setViewportSize({ width: 1366, height: 650 });
      await page.emulateMedia({ reducedMotion: "reduce" });
    }
    for await (const [name, view] of tour(gm, player1, await stage(gm, player1))) {
      expect.soft(await view.evaluate(cutOff), `cut off in ${name}`).toEqual([]);
      expect.soft(await view.evaluate(animated), `animated in ${name}`).toEqual([]);
      expect.soft(await view.evaluate(pushedAround), `restyled in ${name}`).toEqual([]);
      for (const theme of ["light", "dark"]) {
        await setTheme(view.page(), theme);
        // The chat log is light in both themes, but a module may darken it.
        if (kind === "card") await view.evaluate(retheme, theme);
        expect.soft(await violations(view), `${name}, ${theme}`).toEqual([]);
      }
      await view.page().keyboard.press("Shift");
      expect.soft(await view.evaluate(unreachable), `out of the keyboard's reach in ${name}`).toEqual([]);
    }
  });

  test(`every ${kind} is wholly translated, with room for longer words`, async ({ gm, player1 }) => {
    test.slow();
    await Promise.all([gm, player1].map(usePseudoLocale));
    const cast = await stage(gm, player1);
    const foreign = await foreignWords(gm);
    for await (const [name, view] of tour(gm, player1, cast)) {
      expect.soft(await view.evaluate(cutOff), `cut off in ${name}`).toEqual([]);
      // The welcome was written before the language changed.
      if (name === "welcome") continue;
      const words = new Set((await view.evaluate(wording)).match(ENGLISH_WORD));
      expect
        .soft(
          [...words].filter((word) => !foreign.has(word)),
          `English in ${name}`,
        )
        .toEqual([]);
    }
  });
}
