import type { Data } from "../foundry/data.ts";
import { actorAt, create } from "../foundry/documents.ts";
import { hooks } from "../foundry/hooks.ts";
import { attempt } from "./refusal.ts";
import type { Trait } from "./roll/order.ts";
import { traitsOf } from "./roll/traits.ts";
import { rulesetOf } from "./rulesets.ts";

export const TRAIT_DRAG = "faeFactions.trait";

function dragged({ type, uuid, ...data }: Data): { actor: Actor; trait: Trait } | undefined {
  const [, owner, itemId] = (type === "Item" && /^(.+)\.Item\.(\w+)$/.exec(String(uuid))) || [];
  const [actorUuid, id] = type === TRAIT_DRAG ? [String(data.actor), data.trait] : [owner, itemId];
  const actor = actorAt(actorUuid);
  const ruleset = rulesetOf(actor);
  const trait = actor && ruleset && traitsOf(ruleset, actor.items).find((candidate) => candidate.id === id);
  return actor && trait && { actor, trait };
}

/** The macro holds ids, so it survives renaming. The name is only for saying what has gone. */
async function assignMacro(actor: Actor, { id, name }: Trait, slot: number): Promise<void> {
  const args = [actor.uuid, { id, name }, { dialog: "auto" }].map((argument) => JSON.stringify(argument));
  const command = `await game.system.api.roll(${args.join(", ")});`;
  const data = { name: `${name} (${actor.name})`, type: "script", img: actor.items.get(id)?.img ?? actor.img, command };
  const existing = game.macros.find((macro) => macro.command === command && macro.isOwner);
  const [macro] = existing ? [existing] : await create("Macro", [data]);
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function acceptHotbarDrops(): void {
  hooks.on("hotbarDrop", (_, data, slot) => {
    const drop = dragged(data);
    if (drop) void attempt(() => assignMacro(drop.actor, drop.trait, slot));
    return !drop;
  });
}
