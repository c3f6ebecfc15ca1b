import { SYSTEM } from "../foundry/settings.ts";

let partials: Promise<unknown> | undefined;

export function templatePath(name: string): string {
  return `systems/${SYSTEM}/templates/${name}.hbs`;
}

/** Registers each template as the partial `ff/<name>`. */
export function loadPartials(names: string[]): void {
  const paths = Object.fromEntries(names.map((name) => [`ff/${name}`, templatePath(name)]));
  partials = foundry.applications.handlebars.loadTemplates(paths);
}

/** The chat log can be drawn before the partials have arrived. */
export async function partialsLoaded(): Promise<void> {
  await partials;
}

export async function renderTemplate(name: string, context: object): Promise<string> {
  await partialsLoaded();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}
