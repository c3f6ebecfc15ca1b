import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { tempFolder, type Files } from "../fixtures/files.ts";
import { defaultDataFolder, findDataFolder } from "./data-folder.js";

const DEFAULT = ".local/share/FoundryVTT";
const OPTIONS = `${DEFAULT}/Config/options.json`;
const FOUNDRY_DATA = { "Data/systems/README.txt": "" };

const linuxWith = (files: Files) => ({ platform: "linux", home: tempFolder(files), env: {} });

test.each([
  ["win32", { LOCALAPPDATA: "/local" }, "/local/FoundryVTT"],
  ["win32", {}, "/home/AppData/Local/FoundryVTT"],
  ["darwin", {}, "/home/Library/Application Support/FoundryVTT"],
  ["linux", {}, "/home/.local/share/FoundryVTT"],
  ["linux", { XDG_DATA_HOME: "/xdg" }, "/xdg/FoundryVTT"],
])("on %s with %o the default is %s", (platform, env, folder) => {
  expect(defaultDataFolder({ platform, env, home: "/home" })).toBe(path.normalize(folder));
});

test("a machine without Foundry has no data folder", () => {
  expect(findDataFolder(undefined, linuxWith({}))).toBeUndefined();
});

test("the default is used unless options.json points elsewhere", () => {
  const unmoved = linuxWith({ [OPTIONS]: { dataPath: null } });
  expect(findDataFolder(undefined, unmoved)).toBe(path.join(unmoved.home, DEFAULT));
  const dataPath = tempFolder(FOUNDRY_DATA);
  expect(findDataFolder(undefined, linuxWith({ [OPTIONS]: `\uFEFF${JSON.stringify({ dataPath })}` }))).toBe(dataPath);
});

test("options that are unreadable, or point to nothing, are never guessed around", () => {
  const dataPath = path.join(tempFolder(), "unplugged");
  expect(() => findDataFolder(undefined, linuxWith({ [OPTIONS]: { dataPath } }))).toThrow(dataPath);
  expect(() => findDataFolder(undefined, linuxWith({ [OPTIONS]: "{" }))).toThrow("options.json");
});

test.each([".", "Data", "Data/systems/"])("--data may name %s of the data folder", (inner) => {
  const folder = tempFolder(FOUNDRY_DATA);
  expect(findDataFolder(path.join(folder, inner))).toBe(folder);
});

test("--data is relative to where the user typed it, and may be a new, empty folder", () => {
  const folder = tempFolder();
  vi.stubEnv("INIT_CWD", path.dirname(folder));
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(findDataFolder(path.basename(folder))).toBe(folder);
});

test("a mistyped --data is refused, and nothing is created", () => {
  const documents = tempFolder({ "letter.txt": "" });
  expect(() => findDataFolder(path.join(documents, "Fuondry"))).toThrow("There is no folder");
  expect(() => findDataFolder(documents)).toThrow("not a Foundry data folder");
  expect(() => findDataFolder("")).toThrow("needs a folder");
  expect(fs.readdirSync(documents)).toEqual(["letter.txt"]);
});
