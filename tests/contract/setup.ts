// The specs in this folder state what the system assumes of Foundry. They use only its public API,
// so a run against the real thing shows which assumption is wrong.
import { settled } from "../support/table.ts";

/** Removes the greeting that the system posts in a new world. */
export async function clearChat(gm) {
  await gm.waitForFunction(() => game.messages.size);
  await gm.evaluate(async () => void (await ChatMessage.implementation.deleteDocuments([...game.messages.keys()])));
  await settled(gm);
}

/** Creates the actor "Ash", holding one "Rope", which Player1 owns and Player2 may observe. */
export async function createAsh(gm, ...others) {
  await gm.evaluate(async () => {
    const id = (name) => game.users.getName(name).id;
    await Actor.implementation.create({
      name: "Ash",
      type: "faeCharacter",
      system: { reaction: 5 },
      items: [{ name: "Rope", type: "gear", system: { quantity: 2 } }],
      ownership: { [id("Player1")]: 3, [id("Player2")]: 2 },
    });
  });
  await settled(gm, ...others);
}

/** Puts two unlinked tokens of Ash, "One" and "Two", on an active scene. */
export async function placeTokens(gm, ...others) {
  await gm.evaluate(async () => {
    const scene = await Scene.implementation.create({ name: "Glade", active: true });
    const actorId = game.actors.getName("Ash").id;
    await scene.createEmbeddedDocuments(
      "Token",
      ["One", "Two"].map((name) => ({ name, actorId, actorLink: false })),
    );
  });
  await gm.waitForFunction(() => canvas.ready);
  await settled(gm, ...others);
}
