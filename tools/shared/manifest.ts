import path from "node:path";
import { readJson } from "./json.ts";

export interface Pack {
  name: string;
  path: string;
  type: string;
  system?: string;
}

/** The parts of system.json that the tools use. */
export interface Manifest {
  id: string;
  version: string;
  compatibility?: { minimum?: string };
  esmodules?: string[];
  styles?: (string | { src: string })[];
  languages?: { path: string }[];
  packs?: Pack[];
  documentTypes?: Record<string, Record<string, unknown>>;
  url?: string;
  manifest?: string;
  download?: string;
}

export function readManifest(folder: string): Manifest {
  return readJson(path.join(folder, "system.json")) as Manifest;
}

/** Every script, style, language file and pack that Foundry will look for. */
export function declaredPaths({ esmodules = [], styles = [], languages = [], packs = [] }: Manifest): string[] {
  return [
    ...esmodules,
    ...styles.map((style) => (typeof style === "string" ? style : style.src)),
    ...[...languages, ...packs].map((entry) => entry.path),
  ];
}
