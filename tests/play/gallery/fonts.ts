// Foundry ships Signika and Amiri. The stand-in has neither, and text in another font has other widths.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

const { resolve } = createRequire(import.meta.url);
const WEIGHTS = { Signika: [400, 600, 700], Amiri: [400, 700] };

export async function loadFonts(page) {
  for (const [family, weights] of Object.entries(WEIGHTS)) {
    const name = family.toLowerCase();
    for (const weight of weights) {
      const data = await readFile(resolve(`@fontsource/${name}/files/${name}-latin-${weight}-normal.woff2`), "base64");
      await page.evaluate(
        async ([family, data, weight]) => {
          document.fonts.add(await new FontFace(family, `url(data:font/woff2;base64,${data})`, { weight }).load());
        },
        [family, data, String(weight)],
      );
    }
  }
}
