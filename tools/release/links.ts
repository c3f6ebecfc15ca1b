import { Refusal } from "../install/refusal.js";
import type { Manifest } from "../shared/manifest.ts";

export type Links = Required<Pick<Manifest, "url" | "manifest" | "download">>;

/**
 * Where a GitHub release keeps its files. `manifest` is the same for every version, which is how Foundry finds
 * an update; `download` is this version's own.
 */
export function releaseLinks(repository: string, { id, version }: Manifest): Links {
  const url = webAddress(repository);
  return {
    url,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/v${version}/${id}.zip`,
  };
}

/** Takes a clone address too. A user name or token in it is dropped, as the manifest is public. */
function webAddress(repository: string): string {
  const address = repository.replace(/^git\+/, "").replace(/^(?:ssh:\/\/)?git@([^:/]+)[:/]/, "https://$1/");
  const url = URL.canParse(address) ? new URL(address) : undefined;
  const name = url?.pathname.replace(/(\.git)?\/*$/, "") ?? "";
  if (!url || !/^https?:$/.test(url.protocol) || !/^\/[^/]+\/[^/]+$/.test(name)) {
    throw new Refusal("The repository must be given as its address, such as https://github.com/OWNER/NAME");
  }
  return url.origin + name;
}
