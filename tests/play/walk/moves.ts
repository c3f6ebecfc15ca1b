/**
 * Runs in a page: gives it the moves of the walk. Each works our own buttons and dialogs where it has any,
 * and takes its choices, and its dice, from the numbers that it is handed.
 */
export function installMoves() {
  let draws = [];
  const next = () => (draws.push(draws.shift()), draws[0]);
  const pick = (choices) => choices[Math.floor(next() * choices.length)];
  const until = async (found) => {
    while (!found()) await new Promise((resolve) => setTimeout(resolve));
    return found();
  };

  // Every Fae chance here is near 50, so most dice fall where they can earn an improvement or be corrected out of one.
  CONFIG.Dice.randomUniform = () => (next() < 0.7 ? 0.46 + next() * 0.08 : next());

  // Nobody is looking, and laying the page out would take most of the time.
  document.body.style.display = "none";
  let posted = 0;
  Hooks.on("createChatMessage", ({ isAuthor }) => void (posted += isAuthor));

  const { api } = game.system;
  const MODES = ["public", "public", "public", "gm", "blind", "self"];
  const isFae = ({ type }) => type.startsWith("fae");
  const everyone = () => [...game.actors, ...game.scenes.active.tokens.map(({ actor }) => actor).filter(Boolean)];
  const mine = () => everyone().filter(({ isOwner }) => isOwner);
  const skillsOf = ({ items }) => items.filter(({ type }) => type.endsWith("Skill"));
  const traitOf = (actor) =>
    pick([...skillsOf(actor).map(({ name }) => name), ...(isFae(actor) ? ["Strength", "Climb"] : ["Daze"])]);
  const termsFor = (actor) => ({
    modifier: pick([0, 0, 1, -2]),
    messageMode: pick(MODES),
    difficulty: isFae(actor) ? null : pick([8, 12, 15]),
  });
  const buttons = (act) => [...document.querySelectorAll(`#chat [data-act="${act}"]`)];
  const notices = () => document.querySelectorAll("#notifications .notification").length;

  function press(act) {
    const button = pick(buttons(act));
    const typed = act === "apply" && button?.closest("li").querySelector("input");
    if (typed) typed.value = pick(["1", "2", "3"]);
    button?.click();
    if (next() < 0.2)
      button?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: act === "correct" ? 2 : 1 }));
    return button;
  }

  /** Presses a button that leads to a card, a refusal or a dialog, and sees it through. */
  async function follow(act, values = {}) {
    const [before, posts] = [notices(), posted];
    if (!press(act)) return undefined;
    const form = await until(
      () => document.querySelector(".ff-dialog:has([type=submit])") ?? (notices() > before || posted > posts),
    );
    if (form === true) return form;
    for (const [name, value] of Object.entries(values)) {
      const field = form.elements[name];
      if (!field) continue;
      field.value = value ?? pick([...field.options])?.value;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    const refusals = notices();
    form.requestSubmit();
    await until(() => !form.isConnected || notices() > refusals);
    form.querySelector("[data-action=cancel]")?.click();
    return until(() => !form.isConnected);
  }

  const moves = {
    roll(actor = pick([...mine(), ...mine().filter(({ type }) => type === "faeCharacter")])) {
      return actor && api.roll(actor, traitOf(actor), termsFor(actor));
    },
    request(actor = pick(everyone())) {
      const asked = everyone().filter((other) => other === actor || (isFae(other) === isFae(actor) && next() < 0.7));
      return api.request(asked, traitOf(actor), { ...termsFor(actor), hidden: !isFae(actor) && next() < 0.5 });
    },
    answer: () => follow("answer"),
    rollNpcs: () => follow("rollNpcs"),
    apply: () => press("apply"),
    undo: () => press("undo"),
    oppose: () => follow("oppose", { actor: null, messageMode: pick(MODES) }),
    correct: () => follow("correct", { modifier: pick(["0", "1", "-2", "10"]), difficulty: pick(["9", "14"]) }),
    rename(actor = pick(mine())) {
      const document = actor && pick([actor, ...skillsOf(actor)]);
      return document?.update({ name: `${document.name.split(" ")[0]} <i>${Math.floor(next() * 100)}` });
    },
    reveal: () => pick(game.messages.filter(({ isRoll }) => isRoll))?.update({ whisper: [], blind: false }),
    deleteCard: () => pick(game.messages.filter(({ isOwner }) => isOwner))?.delete(),
    deleteSkill: (actor = pick(mine())) => actor && pick(skillsOf(actor))?.delete(),
    deleteActor: (actor = pick(everyone())) => (actor.token ?? actor).delete(),
    toggle() {
      const rule = pick(["botch", "easyMath", "luckyStrike", "quickTest", "meetsDifficulty", "improvementGain"]);
      const values = rule === "improvementGain" ? ["one", "difference", "manual"] : [true, false];
      return game.settings.set("fae-factions", rule, pick(values)).then(() => true);
    },
  };

  /** Makes the first of these moves that there is anything to do for, and gives its name. */
  globalThis.move = async (names, numbers) => {
    draws = numbers.split(",").map((number) => (Number(number) + 0.5) / 10_000);
    for (const name of names.split(",")) {
      try {
        const notified = notices();
        if ((await moves[name]()) || notices() > notified) return name;
      } catch (error) {
        // A write that the walk makes itself can be refused, or meet another user's deletion.
        if (!/refused|does not exist/.test(error.message)) throw error;
        return name;
      }
    }
    return "nothing";
  };
}
