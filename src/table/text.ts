/** Localises a key. The result is plain text, never markup. */
export function t(key: string, data?: Record<string, string | number>): string {
  return _loc(key, data && Object.fromEntries(Object.entries(data).map(([name, value]) => [name, String(value)])));
}

/** Localises the `One` or `Other` form of a key that counts something. */
export function counted(key: string, count: number): string {
  return t(`${key}.${count === 1 ? "One" : "Other"}`, { count });
}

/** A sentence that lists these by name, or none if there are none. */
export function naming(key: string, named: { name: string }[]): string[] {
  return named.length ? [t(key, { names: named.map(({ name }) => name).join(", ") })] : [];
}

export function signed(value: number): string {
  return value < 0 ? `−${String(-value)}` : `+${String(value)}`;
}

/** A chance from 0 to 1. Rounding never turns a possible result into an impossible or certain one. */
export function percent(odds: number): string {
  const tenths = Math.round(odds * 1000);
  if (tenths === 0 && odds > 1e-30) return "<0.1%";
  if (tenths === 1000 && odds < 1 - 1e-12) return ">99.9%";
  return `${String(tenths / 10)}%`;
}

/** The form in which two names are compared: letter case, spacing and Unicode composition aside. */
export function fold(name: string): string {
  return name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
}

/** Text as stored message content, where Foundry would read markup, inline rolls and links. */
export function asContent(text: string): string {
  return `<p>${foundry.utils.escapeHTML(text.replace(/\[(?=\[)|(?<=@\w+)\[/g, "("))}</p>`;
}
