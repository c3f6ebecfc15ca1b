#!/usr/bin/env node
// What `npx` runs. The package holds only this folder and the build, so nothing here imports from elsewhere.
import path from "node:path";
import { parseArgs } from "node:util";
import { defaultDataFolder, findDataFolder } from "./data-folder.js";
import { installSystem, nextSteps, PACKAGE_ROOT } from "./install.js";
import { command, Refusal } from "./refusal.js";

const USAGE = `Usage: fae-factions [--data DIR]

Installs or updates Fae Domains & Factions in Foundry VTT's data folder.
DIR is the folder that holds Data and Config. Without it, Foundry's own settings are followed.`;

await command(async () => {
  const { values } = parseArgs({ options: { data: { type: "string" }, help: { type: "boolean", short: "h" } } });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  const dataFolder = findDataFolder(values.data);
  if (!dataFolder) throw new Refusal(`Found no Foundry in ${defaultDataFolder()}. Name its folder with --data DIR.`);
  console.log(nextSteps(await installSystem(path.join(PACKAGE_ROOT, "dist"), dataFolder)));
});
