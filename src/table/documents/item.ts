import { changeSource } from "../../foundry/data.ts";
import { offering } from "../../foundry/registry.ts";
import { KeyRing } from "../keys.ts";
import { modelsOf, TraitModel } from "../models/item.ts";
import { warn } from "../refusal.ts";
import { playedTypes, rulesetOf, wrongGame } from "../rulesets.ts";
import { artworkFor } from "./artwork.ts";

/** The keys in use among an actor's items, or the world's. */
export function keyRingFor(owner: { type: string }, items: Iterable<Item>): KeyRing {
  const builtins = rulesetOf(owner)?.builtins() ?? [];
  return new KeyRing([...builtins, ...modelsOf(items, TraitModel)].map(({ key }) => key));
}

/** The new key for each of these items whose own is missing or taken. Supplied keys get first pick. */
export function newKeys(ring: KeyRing, items: Iterable<Item>): Map<Item, string> {
  const keyless = modelsOf(items, TraitModel).filter(({ key }) => !ring.keep(key));
  return new Map(keyless.map(({ parent }) => [parent, ring.make(parent.name)]));
}

export class TableItem extends Item {
  static override getDefaultArtwork(data?: { type?: string }): { img: string } {
    return { img: artworkFor(data?.type) ?? this.DEFAULT_ICON };
  }

  static override createDialog(
    ...[data, operation, options]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    return super.createDialog(data, operation, offering(playedTypes(this.TYPES), options));
  }

  protected static override async _preCreateOperation(
    ...[items, operation, user]: Parameters<(typeof Item)["_preCreateOperation"]>
  ): Promise<boolean> {
    if ((await super._preCreateOperation(items, operation, user)) === false) return false;
    const [first] = items;
    if (!first) return true;

    const ruleset = rulesetOf(first.actor);
    const stranger = ruleset && items.find((item) => (rulesetOf(item) ?? ruleset) !== ruleset);
    if (stranger) {
      warn(wrongGame(stranger, ruleset).message);
      return false;
    }

    const siblings = first.actor?.items ?? (operation.pack ? [] : game.items);
    for (const [item, key] of newKeys(keyRingFor(first.actor ?? first, siblings), items)) {
      changeSource(item, { "system.key": key });
    }
    return true;
  }
}
