// What a GM's Foundry does with two releases, short of fetching them: unzip one, play, and unzip the next in its place.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@playwright/test";
import { unzipSync } from "fflate";
import { SOURCES } from "../../tools/build/build.ts";
import { packageSystem } from "../../tools/release/package.ts";
import { startHost } from "../host/server.ts";
import { onFoundry, ready } from "../support/actions.ts";
import { standIn } from "../support/stand-in.ts";
import { cards, clickRoll, createActor, MAREN, openSheet } from "./cast.ts";

async function install(version, folder) {
  const [checkout, systemDir] = [path.join(folder, "checkout"), path.join(folder, "Data/systems/fae-factions")];
  for (const source of SOURCES) fs.cpSync(source, path.join(checkout, source), { recursive: true });
  fs.writeFileSync(path.join(checkout, "package.json"), JSON.stringify({ version, type: "module" }));
  const [zip] = await packageSystem({ checkout, output: path.join(folder, "release") });

  fs.rmSync(systemDir, { recursive: true, force: true });
  for (const [name, bytes] of Object.entries(unzipSync(fs.readFileSync(zip)))) {
    fs.mkdirSync(path.dirname(path.join(systemDir, name)), { recursive: true });
    fs.writeFileSync(path.join(systemDir, name), bytes);
  }
  return systemDir;
}

test("a world played on the 1.0.0 zip goes on under the 1.0.1 zip", async ({ page }, testInfo) => {
  test.skip(onFoundry, "Needs control of the server.");
  test.slow();
  async function play(version, world, act) {
    const host = await startHost({ systemDir: await install(version, testInfo.outputPath()), world });
    try {
      await standIn.join(page, host.url, "Gamemaster");
      await ready(page);
      expect(await page.evaluate(() => game.system.version)).toBe(version);
      await act();
      return host.dump();
    } finally {
      await page.goto("about:blank");
      await host.close();
    }
  }

  let maren;
  const world = await play("1.0.0", undefined, async () => {
    maren = await createActor(page, MAREN);
    await clickRoll(await openSheet(page, maren), "Sword", [100, 34]);
  });
  await play("1.0.1", world, async () => {
    const sheet = await openSheet(page, maren);
    await expect(sheet.getByLabel("Rating of Sword")).toHaveValue("42");
    await clickRoll(sheet, "Sword", [100, 70]);
    await expect(cards(page)).toHaveText([/MCS 51.*Margin 34/s, /MCS 51.*Failure/s]);
  });
});
