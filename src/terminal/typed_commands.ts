// The commands that start with a slash, which work at any table.
import type { ClientState } from "../client/client_state.ts";
import type { Json } from "../core/json.ts";
import type { Hint, Narrator } from "../core/screen/presenter.ts";
import type { HouseRules, Request } from "../protocol/requests.ts";

/** What a shell explains from what it knows already. */
export type Topic = "help" | "who" | "share" | "seed" | "progress" | "standings";
/** What a command, a key or a menu asks of a shell. */
export type Order = Request | Topic | "quit" | {
  readonly type: "mistake";
  readonly reason: string;
};

type Command = {
  readonly takes?: string;
  readonly does: string;
  readonly forOwner?: true;
  /** Without it, help leaves the command out. */
  readonly needs?: "company" | "coach" | "result" | "series" | "race" | "ending";
  readonly make: (rest: string, known: ClientState) => Order;
};

const FOR_HOST = { needs: "company", forOwner: true } as const;

const COMMANDS: Readonly<Record<string, Command>> = {
  say: { takes: "TEXT", does: "chat", needs: "company", make: (text) => ({ type: "chat", text }) },
  play: {
    takes: "MOVE",
    does: "make a move",
    needs: "company",
    make: (command) => ({ type: "move", command }),
  },
  hint: { does: "a hint; unranks the match", make: () => ({ type: "hint" }) },
  giveup: { does: "give up", make: () => ({ type: "giveup" }) },
  sit: { does: "play the next match", needs: "company", make: () => ({ type: "sit" }) },
  watch: { does: "leave your seat", needs: "company", make: () => ({ type: "watch" }) },
  who: { does: "who is here", needs: "company", make: () => "who" },
  progress: { does: "how the race stands", needs: "race", make: () => "progress" },
  follow: { takes: "NAME", does: "watch one racer", needs: "race", make: followRequest },
  standings: { does: "the standings", needs: "series", make: () => ({ type: "standings" }) },
  results: {
    does: "every round's results",
    needs: "series",
    make: () => ({ type: "report", topic: "results" }),
  },
  scores: { does: "high scores", make: () => ({ type: "report", topic: "scores" }) },
  stats: {
    takes: "[NAME]",
    does: "statistics",
    make: (name) => ({ type: "report", topic: "stats", name }),
  },
  review: {
    does: "the coach's review",
    needs: "coach",
    make: () => ({ type: "report", topic: "review" }),
  },
  share: { does: "result to copy", needs: "result", make: () => "share" },
  seed: { does: "the match's seed", needs: "ending", make: () => "seed" },
  help: { does: "help", make: () => "help" },
  quit: { does: "leave", make: () => "quit" },
  start: {
    takes: "[GAME] [NAME=VALUE…]",
    does: "start a game, or party",
    forOwner: true,
    make: startRequest,
  },
  again: { does: "next match", forOwner: true, make: () => ({ type: "again" }) },
  restart: { does: "same puzzle again", forOwner: true, make: () => ({ type: "restart" }) },
  end: { does: "end the match", ...FOR_HOST, make: () => ({ type: "end" }) },
  next: { does: "next round now", needs: "series", forOwner: true, make: () => ({ type: "next" }) },
  reveal: {
    does: "end this round and show its answer",
    forOwner: true,
    make: () => ({ type: "reveal" }),
  },
  missed: {
    does: "after a lesson, play what most people missed",
    forOwner: true,
    make: () => ({ type: "missed" }),
  },
  pause: { does: "stop the clocks", forOwner: true, make: () => ({ type: "pause" }) },
  continue: { does: "go on after a pause", forOwner: true, make: () => ({ type: "continue" }) },
  team: {
    takes: "NAME = TEAM",
    does: "change someone's team",
    needs: "series",
    forOwner: true,
    make: (rest) => withPair(rest, (name, team) => ({ type: "team", name, team })),
  },
  lock: {
    does: "keep newcomers out",
    ...FOR_HOST,
    make: () => ({ type: "rules", rules: { locked: true } }),
  },
  unlock: {
    does: "let newcomers in",
    ...FOR_HOST,
    make: () => ({ type: "rules", rules: { locked: false } }),
  },
  names: {
    takes: "screened|free",
    does: "whether rude names are changed",
    ...FOR_HOST,
    make: (rest) => withSwitch(rest, ["free", "screened"], (screenNames) => ({ screenNames })),
  },
  address: {
    takes: "ADDRESS",
    does: "invite to another address",
    ...FOR_HOST,
    make: (address) => ({ type: "address", address }),
  },
  admit: {
    takes: "NAME",
    does: "let someone back in",
    ...FOR_HOST,
    make: (name) => ({ type: "admit", name }),
  },
  standby: {
    takes: "[NAME]",
    does: "who takes over if the host goes",
    ...FOR_HOST,
    make: (name) => ({ type: "standby", name }),
  },
  handover: {
    takes: "[NAME]",
    does: "make the standby the host",
    ...FOR_HOST,
    make: (name) => ({ type: "handover", name }),
  },
  boards: {
    takes: "open|closed",
    does: "what spectators see",
    ...FOR_HOST,
    make: (rest) => withSwitch(rest, ["closed", "open"], (openBoards) => ({ openBoards })),
  },
  grace: {
    takes: "SECONDS",
    does: "time after a solve",
    ...FOR_HOST,
    make: (rest) => ({ type: "rules", rules: { graceSeconds: Number(rest) || 0 } }),
  },
  chat: {
    takes: "everyone|players|nobody",
    does: "who may chat",
    ...FOR_HOST,
    make: chatRequest,
  },
  remove: {
    takes: "NAME",
    does: "remove someone",
    ...FOR_HOST,
    make: (name) => ({ type: "remove", name }),
  },
  rename: {
    takes: "OLD = NEW",
    does: "rename someone",
    ...FOR_HOST,
    make: (rest) => withPair(rest, (name, to) => ({ type: "rename", name, to })),
  },
};

/** Null when the line is not one of these commands, as "/end of round" is not. */
export function parseCommand(typed: string, known: ClientState): Order | null {
  const [, word = "", rest = ""] = /^\/+(\S+)\s*(.*)$/s.exec(typed.trim()) ?? [];
  const name = word.toLowerCase();
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : null;
  return command && (command.takes || !rest) ? command.make(rest, known) : null;
}

/** The game's moves, and the commands that are of use here. */
export function commandHints(
  { you, state, table }: ClientState,
  playing: { narrator: Narrator<Json> } | null,
): Hint[] {
  const has = {
    company: you?.invitation,
    coach: state?.ending?.canReview,
    ending: state?.ending,
    result: state?.ending?.share,
    series: table?.series,
    race: (state?.lanes?.length ?? 0) > 1,
  };
  const useful = Object.entries(COMMANDS)
    .filter(([, { forOwner, needs }]) => (!forOwner || you?.owner) && (!needs || has[needs]))
    .map(([name, { takes, does }]): Hint => [takes ? `/${name} ${takes}` : `/${name}`, does]);
  return [...playing?.narrator.commands ?? [], ...useful];
}

function startRequest(rest: string): Request {
  const words = rest.split(/\s+/).filter(Boolean);
  const game = words[0]?.includes("=") ? undefined : words.shift();
  const pairs = words.map((word) => word.split("="))
    .map(([name, value = "true"]) => [name.toLowerCase(), value]);
  return { type: "start", game, options: pairs.length > 0 ? Object.fromEntries(pairs) : undefined };
}

/** The start of a name is enough. */
function followRequest(typed: string, { state }: ClientState): Order {
  const mistake = (reason: string): Order => ({ type: "mistake", reason });
  if (!state?.lanes) return mistake("There is no race to follow.");
  if (state.seat !== null) return mistake("You have your own board. Only spectators follow.");
  const names = state.players.map((name) => name.toLowerCase());
  const wanted = typed.toLowerCase();
  const seat = names.includes(wanted)
    ? names.indexOf(wanted)
    : names.findIndex((name) => name.startsWith(wanted));
  if (typed && seat !== -1) return { type: "follow", seat };
  return mistake("Nobody in this race has that name. /progress lists them.");
}

function withSwitch(
  rest: string,
  offAndOn: readonly string[],
  rules: (on: boolean) => Partial<HouseRules>,
): Order {
  const at = offAndOn.indexOf(rest.toLowerCase());
  return at === -1 ? "help" : { type: "rules", rules: rules(at === 1) };
}

function chatRequest(rest: string): Order {
  const choices = ["everyone", "players", "nobody"] as const;
  const chat = choices.find((who) => who === rest.toLowerCase());
  return chat ? { type: "rules", rules: { chat } } : "help";
}

function withPair(rest: string, make: (first: string, second: string) => Request): Order {
  const [first, second] = rest.split(rest.includes("=") ? "=" : " ");
  return second ? make(first, second) : "help";
}
