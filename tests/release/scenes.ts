// What is played to the released program and to this one, so that their answers can be compared.
import { runParlor, startHost } from "../support/cli.ts";
import { joinSocket } from "../support/server.ts";

export const SEEDED = {
  wordle: ["wordle", "--seed", "pinned"],
  hangman: ["hangman", "--seed", "pinned"],
  odds: ["hangman", "--mode", "odds", "--seed", "pinned"],
  dungeon: ["dungeon", "--preset", "small", "--seed", "pinned"],
  frostline: ["frostline", "--difficulty", "easy", "--seed", "pinned"],
};

/** Ids, secrets and times differ from run to run, so only their kind is kept. */
export function steady(value) {
  const varies = /^(match|table|id|token|elapsedMs|solvedAt|closesInMs|updatedAt|url|qr)$/;
  return JSON.parse(JSON.stringify(value), (key, each) => {
    if (varies.test(key) && each !== null && !each.type) return typeof each;
    return typeof each === "string" ? each.replace(/\d:\d\d/g, "M:SS") : each;
  });
}

export async function wholeMatch(args, commands, options) {
  const { objects } = await runParlor([...args, "--json"], commands, options);
  return steady([objects[0], objects.at(-1)]);
}

export async function jsonRun(args, [first], options) {
  const lines = ["?!", first, "/nonsense", "/giveup", "/share", "/restart", "/end"];
  return steady((await runParlor([...args, "--json"], lines, options)).objects);
}

/** For each request, the last message of each type that it brought a player and a spectator. */
export async function conversation(args, [first], options) {
  await using host = await startHost([...args, "--watch"], options);
  const ownerKey = new URL(host.ownerUrl).hash.split("=")[1];
  const ada = await joinSocket(host.url, "Ada", { ownerKey });
  const cy = await joinSocket(host.url, "Cy", { role: "spectator" });
  const requests = [
    { type: "ping" },
    { type: "start" },
    { type: "move", command: "?!" },
    { type: "move", command: first },
    { type: "chat", text: "hello" },
    { type: "giveup" },
    { type: "replays" },
  ];
  const heard = [];
  for (const [at, request] of requests.entries()) {
    ada.send({ ...request, id: at + 1 });
    await ada.waitFor(({ id }) => id === at + 1);
    cy.send({ type: "ping", id: at + 1 });
    await cy.waitFor(({ id }) => id === at + 1);
    heard.push([ada, cy].map((guest) => {
      const messages = guest.messages();
      guest.frames.length = 0;
      return Object.fromEntries(messages.map((message) => [message.type, message]));
    }));
  }
  await host.kill();
  await Promise.all([ada.closed, cy.closed]);
  return steady(heard);
}
