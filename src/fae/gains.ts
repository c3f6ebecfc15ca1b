import type { Data } from "../foundry/data.ts";
import { create, update } from "../foundry/documents.ts";
import { hooks } from "../foundry/hooks.ts";
import { redraw, redrawCardsOf } from "../table/cards/threads.ts";
import { modelsOf } from "../table/models/item.ts";
import { Refusal } from "../table/refusal.ts";
import type { Setup } from "../table/roll/order.ts";
import { fold } from "../table/text.ts";
import { FaeActor, faeActorOf } from "./actor.ts";
import { SkillModel } from "./items.ts";
import type { Gain, Ledger } from "./ledger.ts";
import type { Prospect } from "./outcome.ts";

type Target = Prospect["target"];

interface Place {
  document: Actor | Item;
  path: string;
  ledger: Ledger;
}

/** The same id on every client, so that an untrained skill is added once however many apply its gain. */
function idFromKey(key: string): string {
  const hash = (seed: number): string =>
    Array.from(key, (letter) => letter.codePointAt(0) ?? 0)
      .reduce((state, code) => Math.imul(state ^ code, 0x01000193) >>> 0, seed)
      .toString(16)
      .padStart(8, "0");
  return hash(0x811c9dc5) + hash(0x2545f491);
}

function skillNamed(items: Iterable<Item>, name: string): SkillModel | undefined {
  return modelsOf(items, SkillModel).find(({ parent }) => fold(parent.name) === fold(name));
}

/** Where a target's gains are kept, if it is on the sheet. */
export function placeOf(actor: Actor, target: Target, entry: string): Place | undefined {
  if (typeof target === "string") {
    return { document: actor, path: `system.attributes.${target}.gains`, ledger: faeActorOf(actor).attributes[target] };
  }
  const skills = modelsOf(actor.items, SkillModel);
  const withId = (id: string): SkillModel | undefined => skills.find(({ parent }) => parent.id === id);
  // A skill that was untrained may since have been added by hand, and then renamed.
  const skill = target.id
    ? withId(target.id)
    : (skills.find(({ gains }) => entry in gains) ??
      skillNamed(actor.items, target.name) ??
      withId(idFromKey(target.key)));
  return skill && { document: skill.parent, path: "system.gains", ledger: skill };
}

function untrainedSkill({ key, name, basis }: Setup["trait"], gains: Record<string, Gain>): Data {
  const listed = skillNamed(game.items, name)?.toObject();
  return {
    _id: idFromKey(key),
    name,
    type: "faeSkill",
    system: { ...listed, key, attribute: basis[0], base: 0, gains },
  };
}

/** Writes these properties of one gain, and nothing else. A gain in an untrained skill adds the skill. */
export async function writeGain(actor: Actor, target: Target, entry: string, gain: Gain): Promise<void> {
  const place = placeOf(actor, target, entry);
  if (place) {
    const changes = Object.entries<unknown>({ ...gain }).map(([part, value]): [string, unknown] => [
      `${place.path}.${entry}.${part}`,
      value,
    ]);
    return update(place.document, Object.fromEntries(changes));
  }
  if (typeof target === "string") return;
  if (target.id) throw new Refusal("FF.Refusal.TraitGone", { actor: actor.name, name: target.name });
  try {
    await create("Item", [untrainedSkill(target, { [entry]: gain })], { parent: actor, keepId: true });
  } catch (error) {
    // Another client may have added it first.
    if (!placeOf(actor, target, entry)) throw error;
    await writeGain(actor, target, entry, gain);
  }
}

/** A card shows how its gains stand, so it is redrawn when they change. */
export function followGains(): void {
  const redrawGains = ({ gains }: Ledger): void => {
    for (const entry of Object.keys(gains)) redraw(entry.split("-")[0] ?? "");
  };
  for (const hook of ["createItem", "deleteItem"] as const) {
    hooks.on(hook, (item) => {
      if (item.parent && modelsOf([item], SkillModel).length) redrawCardsOf(item.parent);
    });
  }
  hooks.on("updateItem", (item) => {
    modelsOf([item], SkillModel).forEach(redrawGains);
  });
  hooks.on("updateActor", (actor, changed) => {
    const system: unknown = actor.system;
    if (system instanceof FaeActor && foundry.utils.getProperty(changed, "system.attributes")) {
      Object.values(system.attributes).forEach(redrawGains);
    }
  });
}
