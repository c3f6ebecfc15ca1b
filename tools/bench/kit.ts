/** Runs in the page before anything else, and leaves the measuring tools in `kit`. */
export function installKit() {
  const kit = { writes: 0 };
  globalThis.kit = kit;

  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data) {
    if (JSON.parse(data).action !== "ping") kit.writes++;
    send.call(this, data);
  };

  kit.round = (value) => Number(value.toPrecision(3));
  kit.median = (values) => kit.round(values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]);
  kit.rest = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  kit.time = async (work) => {
    const start = performance.now();
    await work();
    return performance.now() - start;
  };

  kit.until = (isDone) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!isDone()) return;
        observer.disconnect();
        resolve();
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    });

  /** Adds the time spent in a method to `clock.total`. */
  kit.meter = (clock, owner, method) => {
    const original = owner[method];
    owner[method] = function (...args) {
      const start = performance.now();
      const stop = () => (clock.total += performance.now() - start);
      const result = original.apply(this, args);
      if (result instanceof Promise) return result.finally(stop);
      stop();
      return result;
    };
  };

  const ATTRIBUTES = ["strength", "agility", "intelligence"];
  const CATEGORIES = ["general", "art", "craft", "combat", "lore"];
  const items = {
    fae: (count) =>
      Array.from({ length: count }, (_, n) => ({
        name: `Skill ${n}`,
        type: "faeSkill",
        system: { base: n % 60, attribute: ATTRIBUTES[n % 3], category: CATEGORIES[n % 5] },
      })),
    factions: (count) => [
      ...Array.from({ length: 6 }, (_, n) => ({ name: `Attribute ${n}`, type: "factionsAttribute" })),
      ...Array.from({ length: count / 5 }, (_, n) => ({
        name: `Talent ${n}`,
        type: "factionsTalent",
        system: { attribute: `attribute-${n % 6}` },
      })),
      ...Array.from({ length: count }, (_, n) => ({
        name: `Skill ${n}`,
        type: "factionsSkill",
        system: { dots: n % 5, talent: `talent-${n % (count / 5)}` },
      })),
    ],
  };
  kit.actor = (game, skills, kind = "Character") =>
    CONFIG.Actor.documentClass.create({ name: `${game} ${skills}`, type: game + kind, items: items[game](skills) });
}
