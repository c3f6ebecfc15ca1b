/** From the text arriving to its preview, and from Apply to the dialog closing. */
export function paste({ page }) {
  return page.evaluate(async () => {
    const lines = {
      fae: (n) => `Knack ${n}\t${n % 90}\tStrength`,
      factions: (n) => (n % 50 === 0 ? `Attribute x${n} 2` : n % 10 === 1 ? `  Talent x${n} 1` : `    Skill x${n} ●●`),
    };
    const find = (selector) => document.querySelector(`.ff-dialog ${selector}`);
    const rows = {};
    for (const [id, line] of Object.entries(lines)) {
      for (const length of [200, 2000]) {
        const [previewing, applying] = [[], []];
        let writes;
        for (let run = 0; run < 5; run++) {
          const actor = await kit.actor(id, 5);
          const { element } = await actor.sheet.render({ force: true });
          const click = (action, shows) =>
            Promise.all([kit.until(shows), element.querySelector(`[data-action=${action}]`).click()]);
          await click("toggleEditing", () => element.querySelector("[data-action=paste]"));
          await click("paste", () => find("textarea"));
          await kit.rest();
          find("textarea").value = Array.from({ length }, (_, n) => line(n)).join("\n");
          const previewed = kit.until(() => find(".ff-preview")?.textContent.includes(`${length} to add`));
          previewing.push(
            await kit.time(() =>
              Promise.all([previewed, find("textarea").dispatchEvent(new Event("input", { bubbles: true }))]),
            ),
          );
          await kit.rest();
          const before = kit.writes;
          applying.push(
            await kit.time(() => Promise.all([kit.until(() => !find("textarea")), find("[type=submit]").click()])),
          );
          writes = kit.writes - before;
          await actor.delete();
        }
        rows[`${id}, ${length} lines`] = {
          "preview ms": kit.median(previewing),
          "apply ms": kit.median(applying),
          writes,
        };
      }
    }
    return rows;
  });
}
