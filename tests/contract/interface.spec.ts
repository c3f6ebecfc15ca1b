import { expect, showTab, test } from "../support/table.ts";

test("shortcuts give way only to controls, buttons in a form and elements that ask", async ({ gm }) => {
  const samples = {
    "<input>": true,
    "<form><button></button></form>": true,
    '<span tabindex="0" data-keyboard-focus></span>': true,
    "<button></button>": false,
    '<form><span tabindex="0"></span></form>': false,
  };
  const answers = await gm.evaluate((markup) => {
    const holder = document.body.appendChild(document.createElement("div"));
    return markup.map((html) => {
      holder.innerHTML = html;
      holder.querySelector("input, button, span").focus();
      return game.keyboard.hasFocus;
    });
  }, Object.keys(samples));
  expect(answers).toEqual(Object.values(samples));
});

test("the hotbar says whether it is locked", async ({ gm }) => {
  const states = await gm.evaluate(async () => {
    const before = ui.hotbar.locked;
    await game.settings.set("core", "hotbarLock", true);
    return [before, ui.hotbar.locked];
  });
  expect(states).toEqual([false, true]);
});

test("a directory's render hook gives an element with a header", async ({ gm }) => {
  await showTab(gm, "items");
  await gm.evaluate(async () => {
    Hooks.on("renderItemDirectory", (_app, element) => element.querySelector(".directory-header").append("Probe"));
    await Item.implementation.create({ name: "Lamp", type: "gear" });
  });
  await expect(gm.locator("#items .directory-header")).toContainText("Probe");
});

test("the file picker hands the chosen path to its callback", async ({ gm }) => {
  await gm.evaluate(async () => {
    const callback = (path) => (globalThis.picked = path);
    const options = { type: "image", current: "icons/svg/aura.svg", callback };
    await new foundry.applications.apps.FilePicker.implementation(options).browse();
  });
  const picker = gm.locator("#file-picker, .file-picker");
  await picker.locator("[name=file]").fill("icons/svg/eye.svg");
  await picker.locator("footer button[type=submit]").click();
  await expect.poll(() => gm.evaluate(() => globalThis.picked)).toBe("icons/svg/eye.svg");
});

test("copyPlainText fills the clipboard", async ({ gm }) => {
  await gm.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await gm.evaluate(() => game.clipboard.copyPlainText("Ride 40"));
  expect(await gm.evaluate(() => navigator.clipboard.readText())).toBe("Ride 40");
});
