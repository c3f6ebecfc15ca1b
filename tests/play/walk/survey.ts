/** Runs in a page: what is on its screen, and what is wrong there whatever the other pages show. */
export async function survey() {
  const faults = [];
  const drawn = (element) => element.querySelector(".message-content");
  const textOf = (element) => element.textContent.replace(/\s+/g, " ").trim();
  const cards = {};

  for (const message of game.messages.filter(({ type, visible }) => visible && type !== "base")) {
    const shown = drawn(document.querySelector(`#chat [data-message-id="${message.id}"]`));
    const text = textOf(shown);
    const fault = (what) => faults.push(`${game.user.name}: ${what}: ${text}`);
    const afresh = drawn(await message.renderHTML());
    if (afresh.innerHTML !== shown.innerHTML) fault(`out of date, should be "${textOf(afresh)}"`);
    if (/NaN|undefined|FF\.|cannot be read|entitled/.test(text) || shown.querySelector("i:not([class])"))
      fault("garbled");

    const { system } = message;
    if (!message.isContentVisible) {
      if (!/^This roll is private\.( .* Oppose)?$/.test(text)) fault("a private roll shows");
      continue;
    }
    if (
      system.secret &&
      !game.user.isGM &&
      /Success\b(?<!Critical Success)|Failure(?<!Critical Failure)|succeed|fail/.test(text)
    ) {
      fault("a hidden verdict shows");
    }
    const readable = game.messages.filter((reply) => reply.system.replyTo === message.id && reply.isContentVisible);
    if (shown.querySelectorAll(".ff-answer :is(.ff-verdict, .ff-contest)").length > readable.length) {
      fault("a private answer shows");
    }

    const gains = [...shown.querySelectorAll(".ff-improvement[data-state=Applied]")].map((row) => {
      const [, name, from, to] = /([A-Z]\w+)[^→]* (\d+) → (\d+)/.exec(textOf(row));
      return { of: `${system.party.uuid} ${name.toLowerCase()}`, amount: to - from };
    });
    const result = [...shown.querySelectorAll(".ff-result")].map(textOf).join();
    cards[message.id] = { gains, result: system.secret ? undefined : result };
  }

  const ratings = {};
  for (const actor of [...game.actors, ...game.scenes.active.tokens.map(({ actor }) => actor)]) {
    if (!actor?.type.startsWith("fae")) continue;
    const ledgers = [
      ["strength", actor.system.attributes.strength],
      ...actor.items.map(({ system }) => [system.key, system]),
    ];
    for (const [key, { rating, gains, parent }] of ledgers) {
      // A gain outlives its card.
      const orphans = Object.entries(gains).filter(([entry]) => !game.messages.has(entry.split("-")[0]));
      const kept = orphans.reduce((sum, [, gain]) => sum + (gain.undone || gain.revoked ? 0 : (gain.amount ?? 0)), 0);
      // A skill that was earned starts from 0, and may be a second one named after a renamed one.
      const total = (ratings[`${actor.uuid} ${key.split("-")[0]}`] ??= { rating: 0, kept: 0, isOriginal: false });
      total.rating += rating;
      total.kept += kept;
      total.isOriginal ||= !parent || parent.getFlag("world", "original") === true;
    }
  }

  const errors = [...document.querySelectorAll("#notifications .notification.error")].map(textOf);
  ui.notifications.clear();
  return { faults, cards, ratings, errors, logged: game.messages.size };
}
