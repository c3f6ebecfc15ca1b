import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { tempFolder, writeFiles } from "../fixtures/files.ts";
import { watchSources } from "./watch.ts";

test("changes during a rebuild get another, never two at once", async () => {
  const checkout = tempFolder({ "src/main.ts": "" });
  const events: string[] = [];
  const stop = watchSources(checkout, ["src"], async () => {
    events.push("start");
    await sleep(500);
    events.push("end");
  });
  onTestFinished(stop);

  const editAndCount = (): number => {
    writeFiles(checkout, { "src/new/file.ts": String(Date.now()) });
    return events.length;
  };
  await expect.poll(editAndCount, { interval: 200, timeout: 20_000 }).toBeGreaterThanOrEqual(4);
  expect(events.slice(0, 4)).toEqual(["start", "end", "start", "end"]);
});
