import { GearModel } from "../models/belongings.ts";

export class TableEffect extends ActiveEffect {
  override get isSuppressed(): boolean {
    const holder: unknown = this.parent?.system;
    return super.isSuppressed || (holder instanceof GearModel && !(holder.equipped && holder.quantity > 0));
  }
}
