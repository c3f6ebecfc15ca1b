// Regenerates the README's pictures from the built system on the stand-in.
// With `--all` it writes every sheet, dialog and card in both themes instead, for a designer to look through.
import { chromium } from "@playwright/test";
import { d10 } from "../tests/play/cards.ts";
import { openSheet } from "../tests/play/cast.ts";
import { roll, stage, TOURS } from "../tests/play/gallery/scenes.ts";
import { ready, setTheme } from "../tests/support/actions.ts";
import { standIn } from "../tests/support/stand-in.ts";
import { ensureBrowser } from "./shared/browser.js";

const GALLERY = "test-results/gallery";

const PICTURES = [
  {
    file: "docs/images/fae-domains.png",
    actor: "fae",
    theme: "light",
    rolls: [
      ["Hide", { modifier: [{ label: "Moonlit", value: -10 }] }, [100, 83]],
      ["Thornblade", {}, [100, 49], [10, 9]],
    ],
  },
  {
    file: "docs/images/factions.png",
    actor: "factions",
    theme: "dark",
    rolls: [
      ["Notice", { difficulty: 15 }, ...d10(4, 7)],
      ["Rituals", { difficulty: 18, modifier: [{ label: "Hurried", value: -2 }] }, ...d10(3, 10, 7, 2, 6)],
    ],
  },
];

/** Leaves the sheet, the chat log and the notice that this is not Foundry. */
const FRAMING = "#directories, #hotbar { display: none } #stand-in-notice { margin-left: 0 }";

async function atTable(browser, viewport, play) {
  const host = await standIn.open();
  const pages = [];
  try {
    for (const user of ["Gamemaster", "Player1"]) {
      const page = await browser.newPage({ viewport });
      pages.push(page);
      await standIn.join(page, host.url, user);
      await ready(page);
    }
    await play(...pages, await stage(...pages));
  } finally {
    await Promise.all(pages.map((page) => page.close()));
    await host.close();
  }
}

async function shoot(browser, { file, actor, theme, rolls }) {
  await atTable(browser, { width: 1144, height: 760 }, async (_gm, player, cast) => {
    await setTheme(player, theme);
    for (const args of rolls) await roll(player, cast[actor], ...args);
    await openSheet(player, cast[actor]);
    await player.evaluate((uuid) => {
      fromUuidSync(uuid).sheet.setPosition({ left: 12, top: 28, height: 720 });
    }, cast[actor]);
    await player.waitForLoadState("networkidle");
    await player.screenshot({ path: file, style: FRAMING });
  });
  console.log(`Wrote ${file}`);
}

/** Shows as much of a sheet as the page has room for. */
function unroll({ style }) {
  Object.assign(style, { top: 0, height: "auto" });
}

async function shootTour(browser, kind, tour) {
  await atTable(browser, { width: 1366, height: 1400 }, async (...table) => {
    for await (const [name, view] of tour(...table)) {
      await view.page().mouse.move(0, 0);
      if (kind === "sheet") await view.evaluate(unroll);
      for (const theme of ["light", "dark"]) {
        await setTheme(view.page(), theme);
        await view.screenshot({ path: `${GALLERY}/${kind}-${name}-${theme}.png` });
      }
    }
  });
  console.log(`Wrote ${GALLERY}/${kind}-*.png`);
}

await ensureBrowser();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
try {
  if (process.argv.includes("--all")) for (const entry of Object.entries(TOURS)) await shootTour(browser, ...entry);
  else for (const picture of PICTURES) await shoot(browser, picture);
} finally {
  await browser.close();
}
