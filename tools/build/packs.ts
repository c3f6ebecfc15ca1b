import fs from "node:fs";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { Refusal } from "../install/refusal.js";
import { readJson } from "../shared/json.ts";
import type { Manifest, Pack } from "../shared/manifest.ts";
import { packProblems } from "./check-pack.ts";

/** LevelDB's lock and diary, which it makes afresh whenever it opens a pack. */
const LEVELDB_LITTER = ["LOCK", "LOG", "LOG.old"];

export async function buildPack(pack: Pack, manifest: Manifest, checkout: string, output: string): Promise<void> {
  const sourceFolder = path.join(checkout, "packs", pack.name);
  const names = fs.existsSync(sourceFolder) ? fs.readdirSync(sourceFolder).filter((name) => name[0] !== ".") : [];
  const files = names.filter((name) => name.endsWith(".json"));
  const sources = new Map(files.map((file) => [file, readJson(path.join(sourceFolder, file))]));
  refuseIfAny(pack, [
    ...names.filter((name) => !sources.has(name)).map((name) => `${name} is not a .json file, so it would be left out`),
    ...packProblems(pack, sources, manifest),
  ]);

  const packFolder = path.join(output, pack.path);
  let packed = 0;
  // Migrations, ours and Foundry's, go by the versions that wrote a document.
  const _stats = {
    coreVersion: manifest.compatibility?.minimum,
    systemId: manifest.id,
    systemVersion: manifest.version,
  };
  await compilePack(sourceFolder, packFolder, {
    transformEntry(entry) {
      Object.assign(entry, { _stats });
      packed += 1;
    },
  });
  refuseIfAny(pack, packed === files.length ? [] : [`only ${packed} of its ${files.length} documents were packed`]);
  for (const file of LEVELDB_LITTER) fs.rmSync(path.join(packFolder, file), { force: true });
}

function refuseIfAny(pack: Pack, problems: string[]): void {
  if (problems.length > 0) throw new Refusal([`Cannot build packs/${pack.name}:`, ...problems].join("\n  "));
}
