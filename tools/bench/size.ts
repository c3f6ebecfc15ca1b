import { gzipSync } from "node:zlib";

/** What a client really fetches of our script and style before it opens anything. */
export async function size({ page }) {
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const bytes = async (ending) => {
    const ours = urls.filter((url) => url.includes("/systems/fae-factions/") && url.endsWith(ending));
    const bodies = await Promise.all(ours.map(async (url) => (await page.request.get(url)).body()));
    return bodies.reduce((total, body) => total + gzipSync(body).length, 0);
  };
  const [script, style] = [await bytes(".js"), await bytes(".css")];
  return { "gzipped bytes at start": { script, style, total: script + style } };
}
