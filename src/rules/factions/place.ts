import { DOTS_LIMIT } from "../limits.ts";
import { fold } from "../text/words.ts";
import { LEVELS, type Trait } from "./text/block.ts";

/** A trait's names from its Attribute down. */
type Place = string[];

const keyOf = (place: Place): string => place.map(fold).join("\n");
const placeOf = ({ path, name }: Trait): Place => [...path, name];

/** How many levels the text puts under each of its traits. */
function heightsOf(traits: Trait[]): Map<string, number> {
  const heights = new Map<string, number>();
  for (const place of traits.map(placeOf)) {
    for (let length = 1; length <= place.length; length++) {
      const key = keyOf(place.slice(0, length));
      heights.set(key, Math.max(heights.get(key) ?? 0, place.length - length));
    }
  }
  return heights;
}

function traitAt(place: Place, line: number, rating?: number): Trait {
  const [path, name = "", level = "skill"] = [place.slice(0, -1), place.at(-1), LEVELS[place.length - 1]];
  const parent = path.at(-1);
  const unrated = level === "attribute" ? 1 : 0;
  return { line, level, name, rating: rating ?? unrated, rated: rating !== undefined, ...(parent && { parent }), path };
}

/**
 * People leave out the levels that everyone knows, and write `Notice 2` for a Skill. So a trait whose name is known in
 * just one place further down goes there, with the levels between. Parents still come before their children.
 */
export function inKnownPlaces(traits: Trait[], known: Place[]): Trait[] {
  const namesakes = new Map<string, Place[]>();
  for (const place of known) {
    const name = keyOf(place.slice(-1));
    namesakes.set(name, [...(namesakes.get(name) ?? []), place]);
  }
  const heights = heightsOf(traits);
  const homes = new Map<string, Place>();
  const placed = new Map<string, Trait>();

  for (const trait of traits) {
    const { name, path, line, rating, rated } = trait;
    const written = keyOf(placeOf(trait));
    const above = homes.get(keyOf(path)) ?? [];
    const below = (namesakes.get(fold(name)) ?? []).filter(
      (place) => keyOf(place.slice(0, above.length)) === keyOf(above),
    );
    const fits = (place: Place): boolean =>
      place.length > above.length &&
      place.length + (heights.get(written) ?? 0) <= LEVELS.length &&
      (place.length < LEVELS.length || (rating >= 0 && rating <= DOTS_LIMIT));
    const [only, ...others] = below;
    const home = only && !others.length && fits(only) && !heights.has(keyOf(only)) ? only : [...above, name];

    homes.set(written, home);
    for (let length = 1; length < home.length; length++) {
      const ancestor = home.slice(0, length);
      if (!placed.has(keyOf(ancestor))) placed.set(keyOf(ancestor), traitAt(ancestor, line));
    }
    placed.set(keyOf(home), traitAt(home, line, rated ? rating : undefined));
  }
  return [...placed.values()];
}
