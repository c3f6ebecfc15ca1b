import type { Data } from "../foundry/data.ts";
import { actorAt } from "../foundry/documents.ts";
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

export function acceptHotbarDrops(): void {
  hooks.on("hotbarDrop", ({ locked }, data, slot) => {
    // Foundry asks its listeners before it checks the lock.
    const drop = !locked && dragged(data);
    if (drop) void attempt(async () => (await import("./macros.ts")).assignMacro(drop.actor, drop.trait, slot));
    return !drop;
  });
}
