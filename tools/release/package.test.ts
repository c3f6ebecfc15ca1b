import fs from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { tempFolder, writeFiles } from "../fixtures/files.ts";
import { MANIFEST, smallCheckout } from "../fixtures/small-system.ts";
import { declaredPaths, readManifest, type Manifest } from "../shared/manifest.ts";
import { releaseLinks } from "./links.ts";
import { packageSystem } from "./package.ts";

const repository = "https://example.test/owner/name";

function openZip(file: string): { names: string[]; manifest: Manifest } {
  const files = unzipSync(fs.readFileSync(file));
  return { names: Object.keys(files), manifest: JSON.parse(strFromU8(files["system.json"]!)) };
}

test("an installed 1.0.0 finds 1.0.1, whose download holds everything that it declares", async () => {
  const checkout = smallCheckout();
  const published = new Map<string | undefined, string>();
  async function publish(version: string): Promise<void> {
    writeFiles(checkout, { "package.json": { version } });
    for (const file of await packageSystem({ checkout, output: tempFolder(), repository, tag: `v${version}` })) {
      published.set(`${repository}/releases/download/v${version}/${path.basename(file)}`, file);
      published.set(`${repository}/releases/latest/download/${path.basename(file)}`, file);
    }
  }

  await publish("1.0.0");
  const installed = openZip(published.get(`${repository}/releases/download/v1.0.0/fae-factions.zip`)!).manifest;
  await publish("1.0.1");

  const update = readManifest(path.dirname(published.get(installed.manifest)!));
  expect([installed.version, update.version]).toEqual(["1.0.0", "1.0.1"]);
  const { names, manifest } = openZip(published.get(update.download)!);
  expect(manifest).toEqual(update);
  expect(declaredPaths(manifest)).toHaveLength(4);
  for (const declared of declaredPaths(manifest))
    expect(names).toContainEqual(expect.toBeOneOf([declared, `${declared}/CURRENT`]));
  expect(openZip(published.get(installed.download)!).manifest.version).toBe("1.0.0");
});

test("the zip holds only the built system", async () => {
  const [zip] = await packageSystem({ checkout: smallCheckout(), output: tempFolder() });
  const generated = /^(chunks\/.+\.js(\.map)?|packs\/skills\/(CURRENT|MANIFEST-\d+|\d+\.(ldb|log)))$/;
  expect(openZip(zip!).names.filter((name) => !generated.test(name))).toEqual([
    "LICENSE",
    "assets/d10.svg",
    "fae-factions.css",
    "fae-factions.js",
    "lang/en.json",
    "system.json",
    "templates/card.hbs",
  ]);
});

test("without a repository there are no addresses, and no manifest is left from an earlier release", async () => {
  const output = tempFolder({ "system.json": "stale" });
  const [zip] = await packageSystem({ checkout: smallCheckout(), output });
  expect(fs.readdirSync(output)).toEqual(["fae-factions.zip"]);
  expect(openZip(zip!).manifest).toEqual({ ...MANIFEST, version: "1.0.0" });
});

test("a tag that is not the version publishes nothing", async () => {
  const output = tempFolder();
  await expect(packageSystem({ checkout: smallCheckout(), output, repository, tag: "v1.0.1" })).rejects.toThrow(
    "v1.0.0",
  );
  expect(fs.readdirSync(output)).toEqual([]);
});

test.each([
  "https://example.test/owner/name/",
  "git+https://example.test/owner/name.git",
  "git@example.test:owner/name.git",
  "ssh://git@example.test/owner/name",
  "https://user:secret@example.test/owner/name",
])("%s is the same repository", (address) => {
  expect(releaseLinks(address, MANIFEST).url).toBe(repository);
});

test.each(["", "owner/name", "file:///owner/name", `${repository}/tree/main`])("%j is not a repository", (address) => {
  expect(() => releaseLinks(address, MANIFEST)).toThrow("must be given as its address");
});
