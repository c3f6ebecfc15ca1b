/** A small seeded generator, so that a walk can be taken again. */
export function seeded(seed) {
  let state = seed >>> 0;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const below = (limit) => Math.floor(next() * limit);
  return { below, chance: (odds) => next() < odds, pick: (choices) => choices[below(choices.length)] };
}
