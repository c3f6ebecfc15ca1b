import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { zipSync } from "fflate";
import { buildSystem } from "../build/build.ts";
import { Refusal } from "../install/refusal.js";
import { writeJson } from "../shared/json.ts";
import { releaseLinks } from "./links.ts";

interface Release {
  checkout: string;
  output: string;
  repository?: string;
  tag?: string;
}

/** Writes the zip and, given a repository, the system.json that points to it. Returns the files written. */
export async function packageSystem({ checkout, output, repository, tag }: Release): Promise<string[]> {
  // A build of its own, since a preview or a Foundry may have left files in the usual one.
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "fae-factions-package-"));
  try {
    const build = path.join(scratch, "system");
    const built = await buildSystem(build, checkout);
    if (tag !== undefined && tag !== `v${built.version}`) {
      throw new Refusal(`The tag is ${tag}, but package.json's version calls for v${built.version}.`);
    }
    const links = repository === undefined ? undefined : releaseLinks(repository, built);
    const manifest = { ...built, url: links?.url, manifest: links?.manifest, download: links?.download };
    writeJson(path.join(build, "system.json"), manifest);

    const [zipFile, manifestFile] = [path.join(output, `${built.id}.zip`), path.join(output, "system.json")];
    fs.mkdirSync(output, { recursive: true });
    fs.writeFileSync(zipFile, zipFolder(build));
    if (links) writeJson(manifestFile, manifest);
    else fs.rmSync(manifestFile, { force: true });
    return links ? [zipFile, manifestFile] : [zipFile];
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

function zipFolder(folder: string): Uint8Array {
  const entries = fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => fs.statSync(path.join(folder, file)).isFile())
    .sort()
    .map((file) => [file.replaceAll(path.sep, "/"), fs.readFileSync(path.join(folder, file))] as const);
  return zipSync(Object.fromEntries(entries), { level: 9 });
}
