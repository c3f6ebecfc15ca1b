import { expect, test } from "../support/table.ts";

test("DEFAULT_OPTIONS merge down the classes, and renders run one at a time", async ({ gm }) => {
  const result = await gm.evaluate(async () => {
    const steps = [];
    class Base extends foundry.applications.api.ApplicationV2 {
      static DEFAULT_OPTIONS = { classes: ["base"], position: { width: 300 } };
      async _renderHTML() {
        steps.push("start");
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
      _replaceHTML() {
        steps.push("end");
      }
    }
    class Derived extends Base {
      static DEFAULT_OPTIONS = { classes: ["derived"], position: { height: 9000 } };
    }
    const app = new Derived();
    await Promise.all([app.render({ force: true }), app.render()]);
    const { offsetWidth, offsetHeight } = app.element;
    return { steps, classes: app.options.classes, offsetWidth, fits: offsetHeight <= innerHeight };
  });
  expect(result).toEqual({
    steps: ["start", "end", "start", "end"],
    classes: ["base", "derived"],
    offsetWidth: 300,
    fits: true,
  });
});

test("closing a window closes its children", async ({ gm }) => {
  await gm.evaluate(async () => {
    const make = (content) =>
      new foundry.applications.api.DialogV2({ content, buttons: [{ action: "ok", label: "OK" }] });
    globalThis.elder = await make("Elder").render({ force: true });
    await elder.renderChild(make("Younger"));
  });
  await expect(gm.locator("dialog.application")).toHaveCount(2);
  await gm.evaluate(async () => void (await elder.close()));
  await expect(gm.locator("dialog.application")).toHaveCount(0);
});

test("an input dialog gives typed form data under flat keys, without disabled fields", async ({ gm }) => {
  const answer = gm.evaluate(() =>
    foundry.applications.api.DialogV2.input({
      content: `<input type="number" name="a.n" value="3"><input type="number" name="blank">
        <input type="checkbox" name="on" checked><input name="off" disabled>
        <select name="pick"><option>1</option></select>`,
    }),
  );
  await gm.locator("dialog [name=blank]").press("Enter");
  expect(await answer).toEqual({ "a.n": 3, blank: null, on: true, pick: "1" });
});

test("a dialog gives its callback's result, else the action, and null when dismissed", async ({ gm }) => {
  const ask = () =>
    foundry.applications.api.DialogV2.wait({
      buttons: [
        { action: "value", label: "Value", callback: () => 7 },
        { action: "nothing", label: "Nothing", callback: () => null },
      ],
    });
  for (const [action, expected] of [
    ["value", 7],
    ["nothing", "nothing"],
    ["close", null],
  ]) {
    const answer = gm.evaluate(ask);
    await gm.locator(`dialog [data-action=${action}]`).click();
    expect(await answer).toBe(expected);
    await expect(gm.locator("dialog.application")).toHaveCount(0);
  }
});

test("a dialog sanitises a string, but not a bare div, and then calls render", async ({ gm }) => {
  const kept = await gm.evaluate(async () => {
    const html = '<p onclick="void 0">Hi</p>';
    const inspect = (content) =>
      new Promise((resolve) => {
        const render = (_event, dialog) => resolve(Boolean(dialog.element.querySelector("[onclick]")));
        foundry.applications.api.DialogV2.prompt({ content, render });
      });
    return [await inspect(html), await inspect(Object.assign(document.createElement("div"), { innerHTML: html }))];
  });
  expect(kept).toEqual([false, true]);
});

test("createDialog offers the given types and creates the named document", async ({ gm }) => {
  const created = gm.evaluate(async () =>
    (await Item.implementation.createDialog({}, { renderSheet: false }, { types: ["gear"] })).toObject(),
  );
  await gm.locator("dialog [name=name]").fill("Lamp");
  await gm.locator("dialog [data-action=ok]").click();
  expect(await created).toMatchObject({ name: "Lamp", type: "gear" });
});

test("core's template helpers compare strictly, and selectOptions marks the chosen value", async ({ gm }) => {
  const html = await gm.evaluate(() => {
    const source = `{{eq 1 "1"}} {{and (gte 2 2) (not false)}} {{numberFormat 3 sign=true}} {{checked true}} {{selectOptions kinds selected="b"}}`;
    return Handlebars.compile(source)({ kinds: { a: "A", b: "B" } });
  });
  expect(html).toMatch(/^false true \+3 checked <option value="a">A<\/option>\s*<option value="b" selected(="")?>B/);
});

test("_renderHTML gives one element for each part, and a render replaces it but keeps focus by name", async ({
  gm,
}) => {
  const facts = await gm.evaluate(async () => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    Handlebars.registerPartial("probe.hbs", Handlebars.compile('<div><input name="field"></div>'));
    class Probe extends HandlebarsApplicationMixin(ApplicationV2) {
      static PARTS = { body: { template: "probe.hbs" } };
      _replaceHTML(result, content, options) {
        this.given = result.body;
        super._replaceHTML(result, content, options);
      }
    }
    const app = await new Probe().render({ force: true });
    const first = app.parts.body;
    first.querySelector("input").focus();
    await app.render();
    return [
      app.given.dataset.applicationPart,
      app.given === app.parts.body,
      first.isConnected,
      document.activeElement.name,
    ];
  });
  expect(facts).toEqual(["body", true, false, "field"]);
});

test("a part with two root elements fails to render", async ({ gm }) => {
  const rendering = gm.evaluate(async () => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    Handlebars.registerPartial("probe.hbs", Handlebars.compile("<p></p><p></p>"));
    class Probe extends HandlebarsApplicationMixin(ApplicationV2) {
      static PARTS = { body: { template: "probe.hbs" } };
    }
    await new Probe().render({ force: true });
  });
  await expect(rendering).rejects.toThrow(/single HTML element/);
});

test("or and not take an empty list as true, unlike if", async ({ gm }) => {
  const source = "{{or list false}} {{not list}} {{#if list}}true{{else}}false{{/if}}";
  expect(await gm.evaluate((text) => Handlebars.compile(text)({ list: [] }), source)).toBe("true false false");
});

test("a form given its handler as an option calls it on Enter, and stays open", async ({ gm }) => {
  await gm.evaluate(async () => {
    class Probe extends foundry.applications.api.ApplicationV2 {
      async _renderHTML() {
        return '<input name="name" aria-label="Probe"><button type="submit">Go</button>';
      }
      _replaceHTML(html, content) {
        content.innerHTML = html;
      }
    }
    const handler = (_event, _form, { object }) => void (globalThis.submitted = object);
    await new Probe({ tag: "form", window: { title: "Ash: 1.5" }, form: { handler } }).render({ force: true });
  });
  await gm.getByLabel("Probe").fill("Elm");
  await gm.keyboard.press("Enter");
  await expect.poll(() => gm.evaluate(() => globalThis.submitted)).toEqual({ name: "Elm" });
  await expect(gm.getByText("Ash: 1.5")).toBeVisible();
});
