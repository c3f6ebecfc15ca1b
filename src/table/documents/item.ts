import { changeSource } from "../../foundry/data.ts";
import { offering } from "../../foundry/registry.ts";
import { KeyRing } from "../keys.ts";
import { modelsOf, TraitModel } from "../models/item.ts";
import { warn } from "../refusal.ts";
import type { Ruleset } from "../ruleset.ts";
import { isForeign, playedTypes, rulesetOf, rulesets, wrongGame } from "../rulesets.ts";
import { artworkFor } from "./artwork.ts";

function traitsOfGame(ruleset: Ruleset | undefined, items: Iterable<Item>): TraitModel[] {
  return modelsOf(items, TraitModel).filter(({ parent }) => rulesetOf(parent) === ruleset);
}

/** The keys in use among an actor's items, or the world's. Each game has its own, so both can have a `sneak`. */
export function keyRingFor(owner: { type: string }, items: Iterable<Item>): KeyRing {
  const ruleset = rulesetOf(owner);
  return new KeyRing([...(ruleset?.builtins() ?? []), ...traitsOfGame(ruleset, items)].map(({ key }) => key));
}

/** The new key for each of these items whose own is missing or taken. Supplied keys get first pick. */
export function newKeys(items: Iterable<Item>, siblings: Iterable<Item>): Map<Item, string> {
  const keys = rulesets.flatMap((ruleset) => {
    const ring = keyRingFor({ type: ruleset.id }, siblings);
    const keyless = traitsOfGame(ruleset, items).filter(({ key }) => !ring.keep(key));
    return keyless.map(({ parent }): [Item, string] => [parent, ring.make(parent.name)]);
  });
  return new Map(keys);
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
    const stranger = ruleset && items.find((item) => isForeign(item, ruleset));
    if (stranger) {
      warn(wrongGame(stranger, ruleset).message);
      return false;
    }

    const siblings = first.actor?.items ?? (operation.pack ? [] : game.items);
    for (const [item, key] of newKeys(items, siblings)) {
      changeSource(item, { "system.key": key });
    }
    return true;
  }
}
