import { changeSource, type Data, isCopy, stored } from "../../foundry/data.ts";
import { offering } from "../../foundry/registry.ts";
import { modelsOf, TraitModel } from "../models/item.ts";
import type { Ruleset } from "../ruleset.ts";
import { isCharacter, playedTypes, rulesetOf } from "../rulesets.ts";
import { artworkFor } from "./artwork.ts";
import { newKeys } from "./item.ts";

export function countsHarm(actor: Actor | null, attribute: string): boolean {
  return rulesetOf(actor)?.tracks[attribute]?.countsHarm ?? false;
}

function tokenDefaults(actor: Actor, ruleset: Ruleset): Data {
  const [first, second] = Object.keys(ruleset.tracks);
  return {
    "prototypeToken.actorLink": isCharacter(actor),
    "prototypeToken.bar1.attribute": first,
    "prototypeToken.bar2.attribute": second,
    "prototypeToken.displayBars": CONST.TOKEN_DISPLAY_MODES.OWNER,
  };
}

export class TableActor extends Actor {
  static override getDefaultArtwork(data?: { type?: string }): { img: string; texture: { src: string } } {
    const img = artworkFor(data?.type) ?? this.DEFAULT_ICON;
    return { img, texture: { src: img } };
  }

  static override createDialog(
    ...[data, operation, options]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    return super.createDialog(data, operation, offering(playedTypes(this.TYPES), options));
  }

  protected override async _preCreate(...[data, options, user]: Parameters<Actor["_preCreate"]>): Promise<boolean> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const ruleset = rulesetOf(this);
    if (!ruleset) return true;

    const given = foundry.utils.expandObject(data);
    const unset = Object.entries(tokenDefaults(this, ruleset)).filter(
      ([path]) => foundry.utils.getProperty(given, path) === undefined,
    );
    changeSource(this, Object.fromEntries(unset));

    // Items that arrive inside their actor skip their own creation step, which would have given them keys.
    const keys = newKeys(this.items, []);
    const items: Data[] = this.items.map((item) => {
      const [model] = keys.has(item) ? modelsOf([item], TraitModel) : [];
      return { ...item.toObject(), ...(model && { system: { ...model.toObject(), key: keys.get(item) } }) };
    });
    const isBlank = !isCopy(this) && !modelsOf(this.items, TraitModel).length;
    const starting = isBlank ? ruleset.startingItems(this) : [];
    items.push(...starting.map((item) => ({ ...item, _id: foundry.utils.randomID() })));
    if (keys.size || starting.length) changeSource(this, { items });
    return true;
  }

  /** A bar shows what remains, so what is typed into it is turned back into harm taken. */
  override modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    if (!isBar || !countsHarm(this, attribute)) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const taken = Number(stored(this, `system.${attribute}.value`));
    const max = Number(foundry.utils.getProperty(this.system, `${attribute}.max`));
    // Written as a plain value: as a bar it would be capped, and harm can exceed the track.
    return super.modifyTokenAttribute(`${attribute}.value`, Math.max(0, (isDelta ? taken : max) - value), false, false);
  }
}
