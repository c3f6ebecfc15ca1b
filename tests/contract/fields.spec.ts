import { expect, test } from "../support/table.ts";

test.beforeEach(({ gm }) =>
  gm.evaluate(() => {
    const f = foundry.data.fields;
    globalThis.Probe = class extends foundry.abstract.DataModel {
      static defineSchema() {
        return {
          count: new f.NumberField({ required: true, nullable: false, integer: true, min: 0, max: 9, initial: 1 }),
          even: new f.NumberField({ validate: (value) => value % 2 === 0, validationError: "must be even" }),
          sum: new f.NumberField({ persisted: false, initial: 7 }),
          name: new f.StringField({ required: true }),
          kind: new f.StringField({ required: true, choices: ["a", "b"], initial: "a" }),
          actor: new f.DocumentUUIDField({ type: "Actor" }),
          list: new f.ArrayField(new f.NumberField()),
          ledger: new f.TypedObjectField(
            new f.SchemaField({ gain: new f.NumberField(), undone: new f.BooleanField() }),
          ),
          extra: new f.SchemaField({ die: new f.NumberField({ initial: 3 }) }, { nullable: true, initial: null }),
        };
      }
    };
  }),
);

test("missing values take their initial ones, and unknown keys are dropped", async ({ gm }) => {
  const source = await gm.evaluate(() => new Probe({ stray: 1 }).toObject());
  expect(source).toEqual({ count: 1, name: "", kind: "a", actor: null, list: [], ledger: {}, extra: null });
});

test("numbers are cast, rounded and clamped without complaint, and strings are trimmed", async ({ gm }) => {
  const values = await gm.evaluate(() => [
    ...["4", 2.6, 99, -1].map((count) => new Probe({ count }).count),
    new Probe({ name: " Ash " }).name,
  ]);
  expect(values).toEqual([4, 3, 9, 0, "Ash"]);
});

test("a value outside its choices, or refused by validate, is invalid", async ({ gm }) => {
  await expect(gm.evaluate(() => new Probe().updateSource({ kind: "c" }))).rejects.toThrow(/not a valid choice/);
  await expect(gm.evaluate(() => new Probe().updateSource({ even: 3 }))).rejects.toThrow(/must be even/);
});

test("a field that is not persisted is initialised but never stored", async ({ gm }) => {
  expect(await gm.evaluate(() => [new Probe().sum, "sum" in new Probe({ sum: 2 }).toObject()])).toEqual([7, false]);
});

test("an update merges objects and replaces arrays", async ({ gm }) => {
  const source = await gm.evaluate(() => {
    const probe = new Probe({ list: [1, 2], ledger: { a: { gain: 1 } } });
    probe.updateSource({ list: [3], "ledger.a.undone": true, "ledger.b": { gain: 2, undone: false } });
    return probe.toObject();
  });
  expect(source.list).toEqual([3]);
  expect(source.ledger).toEqual({ a: { gain: 1, undone: true }, b: { gain: 2, undone: false } });
});

test("a nullable schema can be filled and emptied again", async ({ gm }) => {
  const states = await gm.evaluate(() => {
    const probe = new Probe();
    return [{ die: 5 }, null].map((extra) => (probe.updateSource({ extra }), probe.extra));
  });
  expect(states).toEqual([{ die: 5 }, null]);
});

test("an entry of optional fields can be written one property at a time, and gains no others", async ({ gm }) => {
  const ledger = await gm.evaluate(() => {
    const f = foundry.data.fields;
    const entry = { gain: new f.NumberField(), undone: new f.BooleanField({ required: false, initial: undefined }) };
    const model = new (class extends foundry.abstract.DataModel {
      static defineSchema = () => ({ ledger: new f.TypedObjectField(new f.SchemaField(entry)) });
    })();
    for (const change of [{ "a.undone": true }, { "a.gain": 1 }, { "b.gain": 2 }]) {
      model.updateSource({ ledger: foundry.utils.expandObject(change) });
    }
    return JSON.parse(JSON.stringify(model.toObject().ledger));
  });
  expect(ledger).toEqual({ a: { gain: 1, undone: true }, b: { gain: 2 } });
});

test("a blank string is valid beside its choices only if the field allows it", async ({ gm }) => {
  const make = (blank) => {
    const kind = new foundry.data.fields.StringField({ required: true, choices: ["a"], blank });
    return new (class extends foundry.abstract.DataModel {
      static defineSchema = () => ({ kind });
    })({ kind: "" }).kind;
  };
  expect(await gm.evaluate(make, true)).toBe("");
  await expect(gm.evaluate(make, false)).rejects.toThrow(/kind/);
});
