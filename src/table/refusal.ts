import { NotSaved } from "../foundry/documents.ts";
import { t } from "./text.ts";

/** Something that the user asked for and cannot have, with the reason in their language. */
export class Refusal extends Error {
  constructor(key: string, data?: Record<string, string | number>) {
    super(t(key, data));
  }
}

export function warn(text: string): void {
  ui.notifications.warn(foundry.utils.escapeHTML(text));
}

export function inform(text: string): void {
  ui.notifications.info(foundry.utils.escapeHTML(text));
}

/** Runs what a user asked for, and tells them if it was refused or failed. */
export async function attempt<Result>(work: () => Result | Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) warn(error.message);
    else if (error instanceof NotSaved) warn(t("FF.Refusal.NotSaved"));
    else {
      console.warn(error);
      const reason = error instanceof Error ? error.message : String(error);
      ui.notifications.error(foundry.utils.escapeHTML(t("FF.Refusal.Failed", { reason })));
    }
    return undefined;
  }
}

/** The result of some work, or the refusal that it met. */
export function orRefusal<Result>(work: () => Result): Result | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
