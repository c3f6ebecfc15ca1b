export const REASONS = [
  "tooLong",
  "unreadable",
  "ambiguous",
  "nameOrEntry",
  "headingOrSkill",
  "total",
  "loneWounds",
  "lostOrLeft",
  "loneHarm",
  "unevenIndent",
  "notAttribute",
  "prose",
  "otherSection",
  "secondActor",
  "notWholeNumber",
  "outOfRange",
  "duplicate",
  "unknownAttribute",
  "unknownValue",
  "unknownColumn",
  "noParent",
  "tooDeep",
  "notInList",
] as const;
export type Reason = (typeof REASONS)[number];

/** Some pasted text, and its line, counted from 1. */
export interface Line {
  line: number;
  text: string;
}

/** `text` is the part of the line that is at fault. */
export interface Problem extends Line {
  reason: Reason;
}

/** Text that was understood and is not a new skill or trait. A `stat` is a block's name, Attribute or track. */
export interface Note extends Line {
  kind: "heading" | "stat" | "repeat" | "continued";
}

/** With the skills or traits, this accounts for every line that is not blank. */
export interface Report {
  title?: Line;
  problems: Problem[];
  notes: Note[];
}

export class Log {
  title?: Line;
  readonly #problems: Problem[] = [];
  readonly #notes: Note[] = [];

  problem({ line, text }: Line, reason: Reason): void {
    this.#problems.push({ line, reason, text: text.trim() });
  }

  note({ line, text }: Line, kind: Note["kind"]): void {
    this.#notes.push({ line, kind, text: text.trim() });
  }

  report(): Report {
    return {
      ...(this.title && { title: this.title }),
      problems: this.#problems.toSorted(byLine),
      notes: this.#notes.toSorted(byLine),
    };
  }
}

function byLine(a: Line, b: Line): number {
  return a.line - b.line;
}

/** A list has no place for a block's name, Attributes or tracks, so they must show up as problems. */
export function asList({ title, problems, notes }: Report): Report {
  const stats = notes
    .filter(({ kind }) => kind === "stat")
    .map(({ line, text }): Problem => ({ line, reason: "notInList", text }));
  return {
    ...(title && { title }),
    problems: [...problems, ...stats].sort(byLine),
    notes: notes.filter(({ kind }) => kind !== "stat"),
  };
}
