import { buildSystem } from "./build/build.ts";
import { command } from "./install/refusal.js";
import { servePreview } from "./shared/preview.js";

await command(async () => {
  await buildSystem();
  await servePreview(process.argv.slice(2));
});
