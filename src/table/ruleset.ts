import type { Data, ModelClass, Schema } from "../foundry/data.ts";
import type { Throw } from "../foundry/dice.ts";
import type { DocumentWindow } from "../foundry/windows.ts";
import type { RollCard } from "./cards/roll-card.ts";
import type { Comparison, Forecast, Odds, View } from "./cards/view.ts";
import type { Choice, Field, Values } from "./fields.ts";
import type { ActorModel } from "./models/actor.ts";
import type { ItemModel } from "./models/item.ts";
import type { Paster } from "./paste/paster.ts";
import type { Order, Setup, Trait } from "./roll/order.ts";
import type { Peeled } from "./roll/words.ts";
import type { Setting } from "./settings.ts";
import type { ActorSheet } from "./sheets/actor-sheet.ts";

export interface Rolled<R> {
  record: R;
  rolls: Roll[];
}

/** A place in the turn order. */
export interface Standing {
  value: number;
  tiebreak: number;
  sitsOut: boolean;
}

export interface Resistance {
  trait: string;
  difficulty: number;
  selfOnly: boolean;
}

/** How a game turns an order into dice. It loads with the first roll. */
export interface Roller<S = Setup, R = S> {
  setUp(order: Order): S;
  /** Whether the player has a choice to make before any die is seen. */
  needsChoice?(setup: S): boolean;
  /** What must be spent for the roll, as changes to the actor. */
  cost?(actor: Actor, setup: S): Data | undefined;
  evaluate(setup: S, options: Throw): Promise<Rolled<R>>;
  /** Brings the dice in line with corrected terms, rolling only what is newly due. */
  revise(rolled: Rolled<R>): Rolled<R> | Promise<Rolled<R>>;
}

/** What a game adds to the roll dialog. */
export interface Advisor<S = Setup, R = S> {
  presets: number[];
  fields(order: Order): Field[];
  forecast(setup: S, secret: boolean): Forecast;
  oddsAgainstSetup(setup: S, rival: S): Odds | undefined;
  oddsAgainstRecord(setup: S, rival: R): Odds | undefined;
}

/** All that the table knows of a game. `S` is a roll's inputs, and `R` is those with its dice. */
export interface Ruleset<S extends Setup = Setup, R extends S = S> {
  /** Also the start of its document types: `<id>Character`, `<id>Npc`, `<id>Roll` and `<id>Initiative`. */
  id: string;
  /** Its pure rules, which the API hands to macros. */
  rules: object;
  actorModel: ModelClass<ActorModel>;
  itemModels: Record<string, ModelClass<ItemModel>>;
  cardModel: ModelClass<RollCard>;
  recordSchema(): Schema;
  sheet(window: DocumentWindow<Actor>): Promise<ActorSheet>;
  rollClass: { prototype: Roll };
  settings: Setting[];
  /** Its templates that are drawn as partials. */
  partials: string[];
  /** The paths of its tracks, and whether each counts harm taken instead of what remains. */
  tracks: Record<string, { countsHarm: boolean }>;
  listen?(): void;

  /** The traits that every actor has without an item. */
  builtins(): Trait[];
  traits(items: Iterable<Item>): Trait[];
  startingItems(actor: Actor): Data[];
  /** What an Active Effect can change, by its key. */
  effectTargets(items: Iterable<Item>): Choice[];
  paster(): Promise<Paster>;

  /** The word of its chat command and links. */
  command: string;
  /** Reads one of its own words off the end of a command. */
  peel(text: string): Peeled | undefined;
  /** Reads a command that gives numbers in place of a trait. */
  bare(text: string): Values | undefined;
  /** The kinds of roll that can be chosen, if it has several. */
  kinds?: readonly string[];
  difficulty?: { names(): string[]; read(input: unknown): number; describe(value: number): string };

  roller(): Promise<Roller<S, R>>;
  view(record: R, secret: boolean): View;
  advisor(): Promise<Advisor<S, R>>;

  /** What a roll expects of those who answer it, if it is more than a contest. */
  resistance?(record: S): Resistance | undefined;
  compare(first: R, answer: R): Comparison;

  initiative: {
    trait(): string;
    standing(record: R): Standing;
    /** What each kind of action takes off the initiative. A game that has these rolls anew each round. */
    actions?: Record<string, number>;
  };
}
