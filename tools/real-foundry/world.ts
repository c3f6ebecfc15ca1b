import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { writeJson } from "../shared/json.ts";
import type { Manifest } from "../shared/manifest.ts";
import type { Foundry } from "./prerequisites.ts";

export interface World {
  id: string;
  remove: () => void;
}

/** Foundry lists worlds as it starts, so this comes first. */
export function createThrowawayWorld({ dataFolder, version }: Foundry, system: Manifest): World {
  const id = `${system.id}-test-${randomBytes(4).toString("hex")}`;
  const folder = path.join(dataFolder, "Data", "worlds", id);
  const [generation] = version.split(".");
  fs.mkdirSync(path.dirname(folder), { recursive: true });
  // Fails if the folder exists, so we can only ever remove one that we made.
  fs.mkdirSync(folder);
  writeJson(path.join(folder, "world.json"), {
    id,
    title: "Throw-away test world",
    description: "Made by npm run test:foundry, and safe to delete.",
    system: system.id,
    systemVersion: system.version,
    coreVersion: version,
    compatibility: { minimum: generation, verified: generation },
  });
  return { id, remove: () => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 }) };
}
