import { existsSync } from "node:fs";
import path from "node:path";
import { defineConfig } from "@playwright/test";

const { CHROMIUM_PATH, FOUNDRY_URL, PATH = "", TEST_OUTPUT = "test-results" } = process.env;

const chromiumOnPath = PATH.split(path.delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => path.join(folder, name)))
  .find((file) => existsSync(file));

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  outputDir: TEST_OUTPUT,
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  retries: 0,
  reporter: "list",
  // A real Foundry has one world for all tests to share, and is slower to join.
  workers: FOUNDRY_URL ? 1 : 2,
  timeout: FOUNDRY_URL ? 180_000 : 45_000,
  expect: { timeout: 4000 },
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 8000,
    launchOptions: { executablePath: CHROMIUM_PATH ?? chromiumOnPath },
  },
});
