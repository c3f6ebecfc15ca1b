import { applyDelta } from "../../common/delta.ts";
import { getProperty } from "../../common/objects.ts";
import { BooleanField, DocumentIdField, ObjectField, SchemaField, StringField } from "../data/fields.ts";
import { placeableFor } from "../interface/canvas.ts";
import { Document } from "./document.ts";
import { commonFields, directoryFields, EmbeddedCollectionField, integer, optionalText, text } from "./schema.ts";

const bar = (manifestKey) =>
  new SchemaField({
    attribute: new StringField({ required: true, nullable: true, initial: () => game.system[manifestKey] }),
  });

export const prototypeTokenFields = () => ({
  name: text(),
  actorLink: new BooleanField(),
  displayName: integer(0),
  displayBars: integer(0),
  disposition: integer(-1),
  bar1: bar("primaryTokenAttribute"),
  bar2: bar("secondaryTokenAttribute"),
  texture: new SchemaField({ src: optionalText() }),
  sight: new SchemaField({ enabled: new BooleanField() }),
});

const syntheticActors = new WeakMap();

export class TokenDocument extends Document {
  static documentName = "Token";

  static defineSchema() {
    return {
      ...commonFields(),
      ...prototypeTokenFields(),
      actorId: new DocumentIdField(),
      delta: new ObjectField({ nullable: true, initial: null }),
      hidden: new BooleanField(),
      x: integer(0),
      y: integer(0),
    };
  }

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }

  get isLinked() {
    return this.actorLink;
  }

  get actor() {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    if (!syntheticActors.has(this)) {
      const actor = new CONFIG.Actor.documentClass(this._actorSource(), { parent: this, cleaned: true });
      syntheticActors.set(this, actor);
      actor._safePrepareData();
    }
    return syntheticActors.get(this);
  }

  _actorSource() {
    return CONFIG.Actor.documentClass.cleanData(applyDelta(this.baseActor._source, this._source.delta));
  }

  _refreshActor({ render }) {
    const actor = syntheticActors.get(this);
    if (!actor || !this.baseActor) return;
    actor._reload(this._actorSource());
    actor._safePrepareData();
    if (render) actor.render();
  }

  _closeApps() {
    syntheticActors.get(this)?._closeApps();
    this.object?.release();
    this.object?.setTarget(false, { releaseOthers: false });
  }

  get object() {
    return this.parent && this.parent === canvas.scene ? placeableFor(this) : null;
  }

  get combatant() {
    return game.combat?.combatants.find(({ tokenId }) => tokenId === this.id) ?? null;
  }

  getUserLevel(user = game.user) {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  getBarAttribute(barName, { alternative } = {}) {
    const attribute = alternative ?? this[barName]?.attribute;
    const data = getProperty(this.actor?.system, attribute);
    const isStored = (path) => Boolean(this.actor.system.schema?.getField(path));
    if (typeof data === "number") return { type: "value", attribute, value: data, editable: isStored(attribute) };
    if (data?.value === undefined || data.max === undefined) return null;
    return { type: "bar", attribute, value: data.value, max: data.max, editable: isStored(`${attribute}.value`) };
  }
}

export class Scene extends Document {
  static documentName = "Scene";

  static defineSchema() {
    return { ...directoryFields(), active: new BooleanField(), tokens: new EmbeddedCollectionField("Token") };
  }

  async activate() {
    await Scene.updateDocuments(game.scenes.map((scene) => ({ _id: scene.id, active: scene === this })));
    return this;
  }
}
