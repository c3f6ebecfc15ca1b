import { create } from "../foundry/documents.ts";
import type { Trait } from "./roll/order.ts";

/** The macro holds ids, so it survives renaming. The name is only for saying what has gone. */
export async function assignMacro(actor: Actor, { id, name }: Trait, slot: number): Promise<void> {
  const args = [actor.uuid, { id, name }, { dialog: "auto" }].map((argument) => JSON.stringify(argument));
  const command = `await game.system.api.roll(${args.join(", ")});`;
  const data = { name: `${name} (${actor.name})`, type: "script", img: actor.items.get(id)?.img ?? actor.img, command };
  const existing = game.macros.find((macro) => macro.command === command && macro.isOwner);
  const [macro] = existing ? [existing] : await create("Macro", [data]);
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
