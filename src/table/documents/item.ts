import { changeSource } from "../../foundry/data.ts";
import { offering } from "../../foundry/registry.ts";
import { KeyRing } from "../keys.ts";
import { modelsOf, TraitModel } from "../models/item.ts";
import { warn } from "../refusal.ts";
import { playedTypes, rulesetOf, rulesets, wrongGame } from "../rulesets.ts";
import { artworkFor } from "./artwork.ts";

/** The new key for each of these items whose own is missing or taken. Supplied keys get first pick. */
export function newKeys(items: Iterable<Item>, siblings: Iterable<Item>): Map<Item, string> {
  // Each game has keys of its own, so that a world's Sneak has the same key as a character's.
  const keys = rulesets.flatMap((ruleset) => {
    const own = (among: Iterable<Item>): TraitModel[] =>
      modelsOf(among, TraitModel).filter(({ parent }) => rulesetOf(parent) === ruleset);
    const ring = new KeyRing([...ruleset.builtins(), ...own(siblings)].map(({ key }) => key));
    const keyless = own(items).filter(({ key }) => !ring.keep(key));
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
    const stranger = ruleset && items.find((item) => (rulesetOf(item) ?? ruleset) !== ruleset);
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
