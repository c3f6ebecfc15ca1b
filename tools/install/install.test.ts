import fs from "node:fs";
import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { readFiles, tempFolder, writeFiles } from "../fixtures/files.ts";
import { installedFolder, installSystem } from "./install.js";

const OTHERS = { "Data/worlds/campaign/world.json": "mine", "Data/systems/other/system.json": "theirs" };
const OLD = {
  ...OTHERS,
  "Data/systems/fae-factions/system.json": "old",
  "Data/systems/fae-factions/packs/dropped/CURRENT": "old",
};
const NEW = { ...OTHERS, "Data/systems/fae-factions/system.json": "new" };
const LAST_WEEK = new Date(Date.now() - 7 * 24 * 60 * 60 * 1000);
const { renameSync } = fs;

const install = (data: string, checkout = tempFolder()) =>
  installSystem(tempFolder({ "system.json": "new" }), data, checkout);

function failRenames(code: string, fails: (call: number) => boolean): void {
  let calls = 0;
  vi.spyOn(fs, "renameSync").mockImplementation((from, to) => {
    if (fails(++calls)) throw Object.assign(new Error(code), { code });
    renameSync(from, to);
  });
}

afterEach(() => vi.restoreAllMocks());

test.each([
  ["installing", OTHERS],
  ["updating", OLD],
])("%s replaces our folder and nothing else", async (_, before) => {
  const data = tempFolder(before);
  await install(data);
  expect(readFiles(data)).toEqual(NEW);
  expect(fs.readdirSync(path.join(data, "Data/systems")).sort()).toEqual(["fae-factions", "other"]);
});

test.each([1, 2])("a lock that fails rename %i leaves the old version whole", async (failing) => {
  const data = tempFolder(OLD);
  failRenames("EBUSY", (call) => call === failing);
  await expect(install(data)).rejects.toThrow("Quit Foundry");
  expect(readFiles(data)).toEqual(OLD);
});

test("a full disk leaves the old version whole", async () => {
  const data = tempFolder(OLD);
  vi.spyOn(fs, "cpSync").mockImplementation((_, to) => {
    writeFiles(String(to), { "system.json": "ne" });
    throw Object.assign(new Error("no space left"), { code: "ENOSPC" });
  });
  await expect(install(data)).rejects.toThrow("disk is full");
  expect(readFiles(data)).toEqual(OLD);
});

test("what a failure strands never looks like a system, and a later install clears it away", async () => {
  const data = tempFolder(OLD);
  failRenames("EIO", (call) => call > 1);
  await expect(install(data)).rejects.toThrow("nor put the old version back");
  vi.restoreAllMocks();

  const systems = path.join(data, "Data/systems");
  const stranded = path.join(
    systems,
    fs.readdirSync(systems).find((name) => name !== "other")!,
  );
  expect(readFiles(stranded)).toMatchObject({ "old/system.json": "old" });
  expect(fs.existsSync(path.join(stranded, "system.json"))).toBe(false);

  fs.utimesSync(stranded, LAST_WEEK, LAST_WEEK);
  await install(data);
  expect(readFiles(data)).toEqual(NEW);
});

test("a running Foundry keeps its packs, but the lock of one that crashed stops nothing", async () => {
  const data = tempFolder(OLD);
  const lock = path.join(data, "Config/options.json.lock");
  fs.mkdirSync(lock, { recursive: true });
  await expect(install(data)).rejects.toThrow("Foundry is running");
  expect(readFiles(data)).toEqual(OLD);

  fs.utimesSync(lock, LAST_WEEK, LAST_WEEK);
  await install(data);
  expect(readFiles(data)).toEqual(NEW);
});

test("a link is refused, even a broken one", async () => {
  const [data, linked] = [tempFolder(OTHERS), tempFolder()];
  fs.symlinkSync(linked, installedFolder(data), "junction");
  await expect(install(data)).rejects.toThrow("it is a link");
  fs.rmdirSync(linked);
  await expect(install(data)).rejects.toThrow("it is a link");
});

test.each([
  ["Data/systems/fae-factions/.git/HEAD", "holds a .git"],
  ["Data/systems/fae-factions/.git", "holds a .git"],
  ["Data/systems/fae-factions", "it is a file"],
])("%s is left alone", async (file, reason) => {
  const data = tempFolder({ [file]: "mine" });
  await expect(install(data)).rejects.toThrow(reason);
  expect(readFiles(data)).toEqual({ [file]: "mine" });
});

test.each([".", "Data/systems/fae-factions", "Data/systems/fae-factions/packs"])(
  "a checkout at %s overlaps the target, by whatever path it is reached",
  async (checkout) => {
    const data = tempFolder(OLD);
    const alias = path.join(tempFolder(), "alias");
    fs.symlinkSync(data, alias, "junction");
    await expect(install(alias, path.join(data, checkout))).rejects.toThrow("overlaps this checkout");
    expect(readFiles(data)).toEqual(OLD);
  },
);

test("a missing build does not replace a working system", async () => {
  const data = tempFolder(OLD);
  await expect(installSystem(tempFolder(), data)).rejects.toThrow("no built system");
  expect(readFiles(data)).toEqual(OLD);
});
