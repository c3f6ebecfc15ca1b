import type { Plan } from "./plan.ts";

interface Line {
  line: number;
  text: string;
}

/** Pasted text, read once and ready to be planned against any number of targets. */
export interface Pasted {
  name?: string;
  /** It gives Attributes or tracks as well, so it is a whole actor and not a list. */
  isWhole: boolean;
  title?: Line;
  problems: (Line & { reason: string })[];
  plan(plan: Plan): void;
}

/** What a game adds to pasting and copying. */
export interface Paster {
  /** The world's list takes traits alone. */
  read(text: string, listOnly: boolean): Pasted;
  /** The actor as a block, and the items that a block has no way to say. */
  copy(actor: Actor): { text: string; leftOut: Item[] };
}
