import fs from "node:fs";
import path from "node:path";
import { build as bundleScript } from "vite";
import { errorMessage, Refusal } from "../install/refusal.js";
import { assertReplaceable, replaceFolder } from "../install/replace-folder.js";
import { readJson, writeJson } from "../shared/json.ts";
import { declaredPaths, readManifest, type Manifest } from "../shared/manifest.ts";
import { CHECKOUT, SYSTEM_DIR } from "../shared/paths.js";
import { buildPack } from "./packs.ts";
import { bundleStyles } from "./styles.ts";

const COPIED = ["templates", "lang", "assets", "LICENSE"];

/** Everything in the checkout that a build reads. */
export const SOURCES = ["src", "styles", "packs", "system.json", "package.json", ...COPIED];

/** Writes the installable system to `output`. A failed build leaves the last one there. */
export async function buildSystem(output = SYSTEM_DIR, checkout = CHECKOUT): Promise<Manifest> {
  const { version } = readJson(path.join(checkout, "package.json")) as { version: string };
  const manifest = { ...readManifest(checkout), version };
  assertReplaceable(output, checkout);
  assertEmptyOrBuild(output, manifest);

  await replaceFolder(output, async (folder) => {
    await buildScript(checkout, folder);
    fs.writeFileSync(path.join(folder, `${manifest.id}.css`), bundleStyles(path.join(checkout, "styles/main.css")));
    for (const name of COPIED) copyIfPresent(path.join(checkout, name), path.join(folder, name));
    for (const pack of manifest.packs ?? []) await buildPack(pack, manifest, checkout, folder);
    writeJson(path.join(folder, "system.json"), manifest);
    assertComplete(folder, manifest);
  });
  return manifest;
}

async function buildScript(root: string, outDir: string): Promise<void> {
  const configFile = path.join(CHECKOUT, "vite.config.ts");
  // Maps name "src/main.ts" wherever the build goes, and give away no path on the builder's machine.
  const sourcemapPathTransform = (source: string, map: string): string =>
    path.relative(root, path.resolve(path.dirname(map), source)).replaceAll(path.sep, "/");
  const build = { outDir, emptyOutDir: false, rolldownOptions: { output: { sourcemapPathTransform } } };
  try {
    await bundleScript({ configFile, root, build });
  } catch (cause) {
    throw new Refusal(errorMessage(cause), { cause });
  }
}

function copyIfPresent(from: string, to: string): void {
  const isVisible = (file: string): boolean => !path.basename(file).startsWith(".");
  if (fs.existsSync(from)) fs.cpSync(from, to, { recursive: true, dereference: true, filter: isVisible });
}

/** A mistyped SYSTEM_DIR must not cost anyone a folder. */
function assertEmptyOrBuild(output: string, { id }: Manifest): void {
  const names = fs.existsSync(output) ? fs.readdirSync(output) : [];
  if (names.length > 0 && !names.includes(`${id}.js`)) {
    throw new Refusal(`Will not build into ${output}: it holds something other than an earlier build.`);
  }
}

function assertComplete(folder: string, manifest: Manifest): void {
  const missing = declaredPaths(manifest).filter((file) => !fs.existsSync(path.join(folder, file)));
  if (missing.length > 0) throw new Refusal(`system.json declares what the build lacks: ${missing.join(", ")}`);
  for (const language of manifest.languages ?? []) readJson(path.join(folder, language.path));
}
