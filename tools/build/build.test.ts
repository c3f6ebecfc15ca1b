import { execFileSync } from "node:child_process";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { expect, test } from "vitest";
import { readFiles, tempFolder, writeFiles } from "../fixtures/files.ts";
import { MANIFEST, smallCheckout, SWORD } from "../fixtures/small-system.ts";
import { buildSystem } from "./build.ts";

async function build(checkout = smallCheckout()): Promise<string> {
  const output = path.join(tempFolder({ "package.json": { type: "module" } }), "system");
  await buildSystem(output, checkout);
  return output;
}

test("the script starts from one file, keeps class names and shares its classes with lazy chunks", async () => {
  const output = await build();
  const probe = `await import("./fae-factions.js");
    const { FaeRoll, text } = await small.lazy();
    console.log(small.rolls[0].name, small.rolls[0] === FaeRoll, text);`;
  const printed = execFileSync(process.execPath, ["--input-type=module"], { cwd: output, input: probe });
  expect(String(printed).trim()).toBe("FaeRoll true only when needed");

  const files = readFiles(output);
  const start = /chunks\/start-[\w-]+\.js/.exec(files["fae-factions.js"])[0];
  expect(files[start]).not.toMatch(/only when needed|preload|\bfrom\s*"|\n\s+/);
  expect(files[`${start}.map`]).toContain('"src/main.ts"');
});

test("styles are joined and minified, with nesting and urls as written", async () => {
  expect(readFiles(await build())["fae-factions.css"]).toBe(".card{.die &{background:url(assets/d10.svg)}}");
});

test("a compiled pack holds its documents", async () => {
  const extracted = tempFolder();
  await extractPack(path.join(await build(), "packs/skills"), extracted);
  expect(Object.values(readFiles(extracted)).map((text) => JSON.parse(text))).toMatchObject([
    { ...SWORD, _stats: { systemId: MANIFEST.id, systemVersion: "1.0.0" } },
  ]);
});

test.each([
  ["a script error", { "src/roll.ts": "export class {" }, /roll\.ts/],
  ["a style error", { "styles/card.css": "\n..card {}" }, /card\.css:2/],
  ["a broken language file", { "lang/en.json": "{" }, /en\.json/],
  ["a broken pack source", { "packs/skills/axe.json": "{" }, /axe\.json/],
  ["a pack source with no _key", { "packs/skills/sword.json": { ...SWORD, _key: undefined } }, /sword\.json.*_key/],
  ["a pack source that is not JSON", { "packs/skills/axe.yml": "" }, /axe\.yml.*left out/],
  ["a declared file that is missing", { "system.json": { ...MANIFEST, styles: ["gone.css"] } }, /gone\.css/],
])("%s is named, and leaves the last build whole", async (_, changes, message) => {
  const checkout = smallCheckout();
  const output = await build(checkout);
  const before = readFiles(path.dirname(output));
  writeFiles(checkout, changes);
  await expect(buildSystem(output, checkout)).rejects.toThrow(message);
  expect(readFiles(path.dirname(output))).toEqual(before);
});

test("a folder that holds anything but a build is never replaced", async () => {
  const checkout = smallCheckout();
  await expect(buildSystem(checkout, checkout)).rejects.toThrow("overlaps");
  await expect(buildSystem(path.join(checkout, "src"), checkout)).rejects.toThrow("other than an earlier build");
});
