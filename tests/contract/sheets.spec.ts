import { expect, settled, test } from "../support/table.ts";
import { createAsh } from "./setup.ts";

/** Opens Ash in a bare sheet that owes nothing to the system's own. */
async function openProbe(page) {
  await page.evaluate(async () => {
    class ProbeSheet extends foundry.applications.sheets.ActorSheetV2 {
      static DEFAULT_OPTIONS = {
        classes: ["probe"],
        form: { submitOnChange: true },
        actions: {
          poke(_event, target) {
            globalThis.poked = [this.actor.name, target.dataset.action];
          },
        },
      };

      async _renderHTML({ source }) {
        const gear = this.actor.items.filter(({ type }) => type === "gear");
        return `<input type="number" name="system.reaction" value="${source.system.reaction}">
          <button type="button" data-action="poke"><b>Poke</b></button>
          <button type="button" data-action="prod">Prod</button>
          <prose-mirror name="flags.world.notes" value="<p>Raw</p>" toggled><p>Enriched</p></prose-mirror>
          <ol>${gear.map(({ id, name }) => `<li class="draggable" data-item-id="${id}">${name}</li>`).join("")}</ol>`;
      }

      _replaceHTML(html, content) {
        content.innerHTML = html;
      }
    }
    globalThis.sheet = await new ProbeSheet({ document: game.actors.getName("Ash") }).render({ force: true });
  });
  return page.locator("form.application.sheet.probe");
}

test.beforeEach(({ gm }) => createAsh(gm));

test("a change submits the form, and other users' open sheets follow", async ({ gm, player1 }) => {
  const [watching, editing] = [await openProbe(gm), await openProbe(player1)];
  await editing.locator("input").fill("8");
  await editing.locator("input").blur();
  await expect(watching.locator("input")).toHaveValue("8");
});

test("an action is called on the sheet, with the element that names it", async ({ gm }) => {
  await (await openProbe(gm)).getByText("Poke").click();
  expect(await gm.evaluate(() => poked)).toEqual(["Ash", "poke"]);
});

test("an observer's controls are disabled, buttons included", async ({ player2 }) => {
  const probe = await openProbe(player2);
  await expect(probe.locator("input")).toBeDisabled();
  await expect(probe.locator("[data-action=poke]")).toBeDisabled();
});

test("a closed sheet opens only when forced, and closes when its document is deleted", async ({ gm }) => {
  const probe = await openProbe(gm);
  expect(await gm.evaluate(async () => (await (await sheet.close()).render()).rendered)).toBe(false);
  expect(await gm.evaluate(async () => (await sheet.render({ force: true })).rendered)).toBe(true);
  await gm.evaluate(async () => void (await sheet.actor.delete()));
  await expect(probe).toHaveCount(0);
});

test("a dropped item is copied to the actor", async ({ gm }) => {
  const probe = await openProbe(gm);
  const dataTransfer = await gm.evaluateHandle(async () => {
    const lamp = await Item.implementation.create({ name: "Lamp", type: "gear" });
    const transfer = new DataTransfer();
    transfer.setData("text/plain", JSON.stringify(lamp.toDragData()));
    return transfer;
  });
  await probe.dispatchEvent("drop", { dataTransfer });
  await expect(probe.locator("li.draggable")).toHaveText(["Rope", "Lamp"]);
});

test("a row dragged to the hotbar reaches hotbarDrop as a type and a UUID", async ({ gm }) => {
  const probe = await openProbe(gm);
  await gm.evaluate(() => {
    const { call } = Hooks;
    // The system's own listener comes first and would claim the drop.
    Hooks.call = (hook, ...args) =>
      hook === "hotbarDrop" ? ((globalThis.dropped = args[1]), false) : call.call(Hooks, hook, ...args);
  });
  await probe.getByText("Rope").dragTo(gm.locator('#hotbar [data-slot="2"]'));
  expect(await gm.evaluate(() => [dropped.type, fromUuidSync(dropped.uuid).name])).toEqual(["Item", "Rope"]);
});

test("a toggled editor shows enriched text, edits the raw value, and submits when saved", async ({ gm }) => {
  const editor = (await openProbe(gm)).locator("prose-mirror");
  await expect(editor).toContainText("Enriched");
  await editor.hover();
  await editor.locator("button.toggle").click();
  await expect(editor.locator("[contenteditable=true]")).toHaveText("Raw");
  await editor.locator("[contenteditable=true]").fill("New");
  await editor.locator("[data-action=save]").click();
  await settled(gm);
  expect(await gm.evaluate(() => sheet.actor.getFlag("world", "notes"))).toContain("New");
});

test("an action with no handler reaches _onClickAction, and one with a handler does not", async ({ gm }) => {
  const probe = await openProbe(gm);
  await gm.evaluate(() => {
    globalThis.unhandled = [];
    sheet._onClickAction = (_event, target) => unhandled.push(target.dataset.action);
  });
  await probe.getByText("Poke").click();
  await probe.getByText("Prod").click();
  expect(await gm.evaluate(() => unhandled)).toEqual(["prod"]);
});

test("a dropped folder reaches _onDropFolder, where core adds nothing", async ({ gm }) => {
  const probe = await openProbe(gm);
  const dataTransfer = await gm.evaluateHandle(async () => {
    const folder = await Folder.implementation.create({ name: "Kit", type: "Item" });
    await Item.implementation.create({ name: "Lamp", type: "gear", folder: folder.id });
    const inherited = sheet._onDropFolder.bind(sheet);
    sheet._onDropFolder = async (event, dropped) => {
      await inherited(event, dropped);
      globalThis.contents = dropped.contents.map(({ name }) => name);
    };
    const transfer = new DataTransfer();
    transfer.setData("text/plain", JSON.stringify(folder.toDragData()));
    return transfer;
  });
  await probe.dispatchEvent("drop", { dataTransfer });
  await expect.poll(() => gm.evaluate(() => globalThis.contents)).toEqual(["Lamp"]);
  expect(await gm.evaluate(() => Boolean(sheet.actor.items.getName("Lamp")))).toBe(false);
});
