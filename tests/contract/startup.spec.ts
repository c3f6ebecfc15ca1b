import { expect, reload, saveSettings, settled, test } from "../support/table.ts";

test("start-up runs init, i18nInit, setup and ready in that order", async ({ gm }) => {
  await gm.addInitScript(() => {
    globalThis.seen = [];
    document.addEventListener("DOMContentLoaded", () => {
      for (const hook of ["ready", "setup", "i18nInit", "init"]) Hooks.once(hook, () => seen.push(hook));
    });
  });
  await reload(gm);
  expect(await gm.evaluate(() => seen)).toEqual(["init", "i18nInit", "setup", "ready"]);
});

test("only a literal false stops Hooks.call, and nothing stops callAll", async ({ gm }) => {
  const result = await gm.evaluate(() => {
    const seen = [];
    Hooks.on("probe", async () => (seen.push("async"), false));
    Hooks.on("probe", () => (seen.push("false"), false));
    Hooks.on("probe", () => seen.push("last"));
    const allowed = Hooks.call("probe");
    Hooks.callAll("probe");
    return { allowed, seen };
  });
  expect(result).toEqual({ allowed: false, seen: ["async", "false", "async", "false", "last"] });
});

test("a listener that throws is logged, and the next still runs", async ({ gm, expectError }) => {
  expectError("broken listener");
  const reached = await gm.evaluate(() => {
    let ran = false;
    Hooks.on("probe", () => {
      throw new Error("broken listener");
    });
    Hooks.on("probe", () => (ran = true));
    Hooks.callAll("probe");
    return ran;
  });
  expect(reached).toBe(true);
});

test("_loc fills placeholders, and gives an unknown key back", async ({ gm }) => {
  const texts = await gm.evaluate(() => {
    game.i18n.translations.PROBE = { Greeting: "Hello, {name}" };
    return [_loc("PROBE.Greeting", { name: "<Ash>" }), _loc("PROBE.Unknown"), game.i18n.has("PROBE.Unknown")];
  });
  expect(texts).toEqual(["Hello, <Ash>", "PROBE.Unknown", false]);
});

test("a notification is sanitised HTML, so names in it need escaping", async ({ gm }) => {
  await gm.evaluate(() => void ui.notifications.warn('<b onclick="alert(1)">bold</b> &lt;i&gt;'));
  const warning = gm.locator("#notifications .notification.warning", { hasText: "bold <i>" });
  await expect(warning.locator("b")).toHaveText("bold");
  await expect(warning.locator("[onclick]")).toHaveCount(0);
});

test("a world setting reaches every client's onChange, and only a GM may set it", async ({ gm, player1 }) => {
  for (const page of [gm, player1]) {
    await page.evaluate(() => {
      const onChange = (value) => (globalThis.changedTo = value);
      game.settings.register("fae-factions", "probe", {
        name: "Probe",
        scope: "world",
        config: true,
        type: Boolean,
        default: false,
        onChange,
      });
    });
  }
  await expect(player1.evaluate(() => game.settings.set("fae-factions", "probe", true))).rejects.toThrow(/permission/);
  await saveSettings(gm, { probe: true });
  await settled(gm, player1);
  expect(await player1.evaluate(() => [changedTo, game.settings.get("fae-factions", "probe")])).toEqual([true, true]);
});

test("the active GM is the highest one online, and null when there is none", async ({ gm, assistant, player1 }) => {
  const activeGM = () => player1.evaluate(() => game.users.activeGM?.name ?? null);
  await expect.poll(activeGM).toBe("Gamemaster");
  await gm.close();
  await expect.poll(activeGM).toBe("Assistant");
  await assistant.close();
  await expect.poll(activeGM).toBeNull();
});
