import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test, vi } from "vitest";
import { readFiles, tempFolder, type Files } from "../fixtures/files.ts";
import { MANIFEST } from "../fixtures/small-system.ts";
import { checkPrerequisites, type Setup } from "./prerequisites.ts";
import { withFoundry } from "./with-foundry.ts";

const TSX = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
const FAKE = new URL("../fixtures/fake-foundry.ts", import.meta.url).href;
const FOUNDRY = {
  "package.json": { type: "module", version: "14.367.0", release: { node_version: 20 } },
  "main.js": `await import(${JSON.stringify(TSX)}); await import(${JSON.stringify(FAKE)});`,
};

function setUp({ licence = {}, foundry = {} as Files } = {}): Setup {
  const dataFolder = tempFolder({ "Config/license.json": licence, "Data/worlds/campaign/world.json": "mine" });
  return { foundryFolder: tempFolder({ ...FOUNDRY, ...foundry }), dataFolder, node: process.execPath };
}

function run(setup: Setup, use: (url: string) => Promise<void>, timeoutMs?: number): Promise<void> {
  const build = tempFolder({ "system.json": MANIFEST, "lang/en.json": "installed" });
  return withFoundry(checkPrerequisites(setup), build, use, timeoutMs);
}

function expectOnlyTheCampaign({ dataFolder }: Setup): void {
  const worlds = path.join(dataFolder, "Data/worlds");
  expect(fs.readdirSync(worlds)).toEqual(["campaign"]);
  expect(readFiles(worlds)).toEqual({ "campaign/world.json": "mine" });
}

test("the suite gets the installed build in a new world on loopback, and then the server and the world are gone", async () => {
  const setup = setUp();
  let served = "";
  await run(setup, async (url) => {
    served = url;
    expect(await (await fetch(`${url}/api/status`)).json()).toMatchObject({
      address: { address: "127.0.0.1" },
      worldFile: {
        system: "fae-factions",
        systemVersion: "0.0.0",
        coreVersion: "14.367",
        compatibility: { minimum: "14" },
      },
    });
    expect(await (await fetch(`${url}/join`)).text()).toContain('name="username"');
    expect(await (await fetch(`${url}/systems/fae-factions/lang/en.json`)).text()).toBe("installed");
  });
  await expect(fetch(served)).rejects.toThrow("fetch failed");
  expectOnlyTheCampaign(setup);
});

test("a failing suite still cleans up", async () => {
  const setup = setUp();
  await expect(run(setup, () => Promise.reject(new Error("a spec failed")))).rejects.toThrow("a spec failed");
  expectOnlyTheCampaign(setup);
});

test.each([
  ["an unsigned licence", { licence: { stuckAt: "/license" } }, /accept the agreement/, undefined],
  ["another world", { licence: { launches: "campaign" } }, /"campaign", not ours/, undefined],
  ["a crash", { foundry: { "main.js": 'throw new Error("out of cheese");' } }, /stopped before[^]*cheese/, undefined],
  ["a world that never launches", { licence: { stuckAt: "/setup" } }, /shows \/setup|does not answer/, 3000],
])("%s is named, runs no spec and leaves no world", async (_, changes, message, timeoutMs) => {
  const [setup, suite] = [setUp(changes), vi.fn()];
  await expect(run(setup, suite, timeoutMs)).rejects.toThrow(message);
  expect(suite).not.toHaveBeenCalled();
  expectOnlyTheCampaign(setup);
});

test("every missing step is named at once", () => {
  const foundry = { "package.json": { version: "14.99.0", release: { node_version: 999 } } };
  const setup = { ...setUp({ foundry }), dataFolder: tempFolder({ "Config/options.json.lock": "" }) };
  expect(() => checkPrerequisites(setup, "14.366")).toThrow(
    /14\.366.*\n.*--node.*\n.*licence key.*\n.*already running/,
  );
});

test("a wrong Foundry folder or Node path is named", () => {
  expect(() => checkPrerequisites({ ...setUp(), foundryFolder: tempFolder() })).toThrow("no main.js");
  expect(() => checkPrerequisites({ ...setUp(), node: path.join(tempFolder(), "node") })).toThrow("--node PATH");
});

test("a desktop build's server is found", () => {
  const files = Object.entries(FOUNDRY).map(([name, content]) => [`resources/app/${name}`, content]);
  const foundryFolder = tempFolder(Object.fromEntries(files));
  expect(checkPrerequisites({ ...setUp(), foundryFolder }).entry).toBe(
    path.join(foundryFolder, "resources/app/main.js"),
  );
});
