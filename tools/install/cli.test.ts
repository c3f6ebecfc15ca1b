import { execSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { readFiles, tempFolder } from "../fixtures/files.ts";
import { readJson } from "../shared/json.ts";
import { CHECKOUT } from "../shared/paths.js";

/** What npm would publish from a checkout with our package.json and installer, unpacked. */
function publishedPackage(): string {
  const checkout = tempFolder({
    "package.json": { ...(readJson(path.join(CHECKOUT, "package.json")) as object), scripts: {} },
    ".gitignore": fs.readFileSync(path.join(CHECKOUT, ".gitignore"), "utf8"),
    "dist/system.json": "built",
    "src/main.ts": "",
    "tests/host/server.ts": "",
  });
  fs.cpSync(import.meta.dirname, path.join(checkout, "tools/install"), { recursive: true });
  const [{ files }] = JSON.parse(execSync("npm pack --dry-run --json", { cwd: checkout, encoding: "utf8" }));
  const contents = readFiles(checkout);
  return tempFolder(Object.fromEntries(files.map((file: { path: string }) => [file.path, contents[file.path]])));
}

function npx(packageFolder: string, ...args: string[]) {
  const home = tempFolder();
  const env = { ...process.env, HOME: home, LOCALAPPDATA: home, XDG_DATA_HOME: home };
  return spawnSync(process.execPath, ["tools/install/cli.js", ...args], { cwd: packageFolder, env, encoding: "utf8" });
}

test("the npm package is the build and an installer that needs nothing else", () => {
  const published = publishedPackage();
  const others = Object.keys(readFiles(published)).filter((file) => !/^tools\/install\/[\w-]+\.js$/.test(file));
  expect(others.sort()).toEqual(["dist/system.json", "package.json"]);

  const data = tempFolder();
  expect(npx(published, "--data", data)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("restart Foundry"),
  });
  expect(readFiles(data)).toEqual({ "Data/systems/fae-factions/system.json": "built" });
});

test.each([
  [[], /^Found no Foundry.*--data DIR\.\n$/],
  [["--dta", "folder"], /^Unknown option '--dta'\n$/],
])("with the arguments %j it fails in one line", (args, message) => {
  expect(npx(CHECKOUT, ...args)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});
