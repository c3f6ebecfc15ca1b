// Code that strays outside the implemented slice must fail loudly, never read `undefined` and carry on.

/** Names that promises, serialisers and Handlebars look for on any object. */
const PROBES = ["then", "toJSON", "toHTML"];

export function strict(name, members) {
  return new Proxy(members, {
    get(target, key) {
      if (key in target || typeof key === "symbol" || PROBES.includes(key)) return target[key];
      throw new Error(`${name}.${key} is not implemented by the stand-in.`);
    },
  });
}

export function forbid(target, names) {
  for (const name of names) {
    Object.defineProperty(target, name, {
      configurable: true,
      get() {
        throw new Error(`${name} is deprecated or removed in Foundry v14.`);
      },
    });
  }
}

export function forbidOptions(options, ...names) {
  const used = names.find((name) => options?.[name] !== undefined);
  if (used) throw new Error(`The option "${used}" is deprecated or removed in Foundry v14.`);
}
