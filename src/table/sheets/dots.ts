import { stored } from "../../foundry/data.ts";
import { update } from "../../foundry/documents.ts";
import { closest } from "../dom.ts";
import type { Sheet } from "./sheet.ts";

export interface Dots {
  name: string;
  label: string;
  value: number;
  min: number;
  max: number;
  pips: { value: number; filled: boolean }[];
}

const MOST_PIPS = 20;
const STEPS: Record<string, number> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

/** A row of dots: as many as are usual, or as the value needs. */
export function dotsFor(name: string, label: string, value: number, usual: number, max: number): Dots {
  const length = Math.min(Math.max(usual, value), MOST_PIPS);
  return {
    name,
    label,
    value,
    min: Math.min(value, 0),
    max,
    pips: Array.from({ length }, (_, index) => ({ value: index + 1, filled: index < value })),
  };
}

async function set(sheet: Sheet, dots: HTMLElement, next: (value: number) => number): Promise<void> {
  const { target, path } = sheet.resolve(dots.dataset.name ?? "");
  await sheet.save(async () => {
    if (!target) return;
    const value = Number(stored(target, path));
    const wanted = next(value);
    if ((wanted >= 0 || wanted > value) && wanted <= Number(dots.ariaValueMax))
      await update(target, { [path]: wanted });
  });
}

/** Dots are one tab stop, set by arrows or digits. Clicking the last filled dot empties it. */
export function listenToDots(sheet: Sheet): void {
  sheet.window.element.addEventListener("click", (event) => {
    const [dots, pip] = [closest(event, "[role=slider]"), closest(event, "[data-pip]")];
    const clicked = Number(pip?.dataset.pip);
    if (dots && pip) void set(sheet, dots, (value) => (value === clicked ? value - 1 : clicked));
  });

  sheet.window.element.addEventListener("keydown", (event) => {
    const dots = closest(event, "[role=slider]");
    if (!dots || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS[event.key];
    const ends: Record<string, number> = { Home: 0, End: dots.querySelectorAll("[data-pip]").length };
    const exact = /^\d$/.test(event.key) ? Number(event.key) : ends[event.key];
    if (step === undefined && exact === undefined) return;
    // Foundry would also run the hotbar macro of that digit, or move a token.
    event.preventDefault();
    event.stopPropagation();
    void set(sheet, dots, (value) => exact ?? value + (step ?? 0));
  });
}
