import { expect, test } from "vitest";
import { tempFolder } from "../fixtures/files.ts";
import { matchesLockFile } from "./dependencies.js";

const lock = {
  packages: { "": {}, vite: { version: "8.0.0" }, "other-platform": { version: "1.0.0", optional: true } },
};

test("a fresh clone needs an install", () => {
  expect(matchesLockFile(tempFolder({ "package-lock.json": lock }))).toBe(false);
});

test.each([
  [{ vite: { version: "8.0.0" } }, true],
  [{ vite: { version: "7.0.0" } }, false],
  [{}, false],
])("having installed %j, a match is %s", (packages, matches) => {
  const checkout = tempFolder({ "package-lock.json": lock, "node_modules/.package-lock.json": { packages } });
  expect(matchesLockFile(checkout)).toBe(matches);
});
