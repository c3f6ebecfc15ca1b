// The database. Like Foundry's server, it knows nothing of a system's data models.
import { applyChanges } from "../common/changes.ts";
import { EMBEDDED_COLLECTIONS, OWNERSHIP, USER_ROLES, uuidSteps, WORLD_COLLECTIONS } from "../common/constants.ts";
import { applyDelta, embeddedDelta } from "../common/delta.ts";
import { deepClone, mapValues, randomID } from "../common/objects.ts";
import { isAllowed, isGM } from "./permissions.ts";

const { GAMEMASTER, ASSISTANT, PLAYER } = USER_ROLES;
const ROLES = { Gamemaster: GAMEMASTER, Assistant: ASSISTANT, Player1: PLAYER, Player2: PLAYER, Player3: PLAYER };

function find(list, type, id) {
  const data = list.find((entry) => entry._id === id);
  if (!data) throw new Error(`${type} "${id}" does not exist!`);
  return data;
}

export class World {
  constructor(saved?) {
    this.load(saved);
  }

  load(saved?) {
    const User = Object.entries(ROLES).map(([name, role]) => ({ _id: name.padEnd(16, "0"), name, role }));
    this.documents = { ...mapValues(WORLD_COLLECTIONS, () => []), User, ...deepClone(saved?.documents) };
    this.settings = deepClone(saved?.settings ?? {});
  }

  dump() {
    return JSON.parse(JSON.stringify({ documents: this.documents, settings: this.settings }));
  }

  /** Carries out a request whole or not at all, and returns what every client must be told. */
  write(user, request) {
    if (request.action === "setting") return this.#writeSetting(user, request);
    const { action, type, parentUuid, options } = request;
    const parents = this.#locate(parentUuid);
    const list = this.#children(parents, type);
    if (parents[1]?.type === "Token" && !parents[1].data.delta && action !== "update" && request.entries.length > 1) {
      throw new Error("Foundry would accept this batch and lose it, as the token has stored no change of its own yet.");
    }
    const entries = action === "create" ? this.#stamp(user, request, list) : request.entries;
    const targets = action === "create" ? entries : entries.map(({ _id }) => find(list, type, _id));
    targets.forEach((data, index) => {
      const changes = action === "update" ? entries[index] : {};
      if (isAllowed(user, { action, type, data, changes, parents, actorOf: (entry) => this.#actorOf(entry) })) return;
      throw new Error(`User ${user.name} lacks permission to ${action} ${type} [${data._id}]`);
    });

    targets.forEach((data, index) => {
      if (action === "create") list.push(data);
      else if (action === "delete") list.splice(list.indexOf(data), 1);
      else applyChanges(data, { ...entries[index], _stats: { modifiedTime: Date.now(), lastModifiedBy: user._id } });
    });
    if (parents[1]?.type === "Token") this.#keepOnToken(parents, entries);
    if (type === "Combatant" && options.combatTurn !== undefined) parents[0].data.turn = options.combatTurn;
    return { ...request, entries, sources: parents.length ? [parents[0].data] : targets };
  }

  #writeSetting(user, request) {
    if (!isGM(user)) throw new Error(`User ${user.name} lacks permission to update Setting [${request.key}]`);
    this.settings[request.key] = request.value;
    return request;
  }

  #stamp(user, { type, parentUuid, entries }, list) {
    const taken = new Set(list.map(({ _id }) => _id));
    return entries.map((entry) => {
      const _id = entry._id ?? randomID();
      if (taken.has(_id)) throw new Error(`The _id [${_id}] already exists in the ${type} collection.`);
      taken.add(_id);
      if (entry.ownership && !parentUuid) entry.ownership[user._id] ??= OWNERSHIP.OWNER;
      const now = Date.now();
      return {
        ...entry,
        _id,
        _stats: { ...entry._stats, createdTime: now, modifiedTime: now, lastModifiedBy: user._id },
      };
    });
  }

  #locate(uuid) {
    const chain = [];
    for (const [type, id] of uuidSteps(uuid ?? ""))
      chain.push({ type, data: find(this.#children(chain, type), type, id) });
    return chain;
  }

  #children(parents, type) {
    const parent = parents.at(-1);
    if (!parent) return this.documents[type];
    if (parent.type === "Token") return [this.#actorOf(parent.data)].filter(Boolean);
    return (parent.data[EMBEDDED_COLLECTIONS[type]] ??= []);
  }

  #actorOf({ actorId, actorLink, delta }) {
    const base = this.documents.Actor.find(({ _id }) => _id === actorId);
    return base && !actorLink ? applyDelta(base, delta) : base;
  }

  /** A synthetic actor is rebuilt for each request, so what was done to it has to go back into its token. */
  #keepOnToken([, { data: token }, actor], [changes]) {
    token.delta ??= {};
    if (!actor) return void applyChanges(token.delta, changes);
    const base = find(this.documents.Actor, "Actor", token.actorId);
    for (const key of ["items", "effects"]) token.delta[key] = embeddedDelta(base[key], actor.data[key]);
  }
}
