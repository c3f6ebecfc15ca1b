import path from "node:path";
import { parseArgs } from "node:util";
import { command } from "../install/refusal.js";
import { CHECKOUT } from "../shared/paths.js";
import { packageSystem } from "./package.ts";

await command(async () => {
  const { values } = parseArgs({ options: { repository: { type: "string" }, tag: { type: "string" } } });
  const files = await packageSystem({ ...values, checkout: CHECKOUT, output: path.join(CHECKOUT, "release") });
  for (const file of files) console.log(`Wrote ${file}`);
  if (!values.repository) {
    console.log("Unzip it into Data/systems/fae-factions. For one that Foundry can update, add: -- --repository URL");
  }
});
