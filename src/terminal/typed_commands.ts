// The commands that start with a slash, which work at any table.
import type { Hint } from "../core/presenter.ts";
import type { Request } from "../core/requests.ts";

/** Those that a shell carries out itself, without the host. */
export type LocalCommand = "help" | "quit" | "who" | "share";

type Command = {
  readonly takes?: string;
  readonly does: string;
  readonly forOwner?: true;
  readonly make: (rest: string) => Request | LocalCommand;
};

const COMMANDS: Readonly<Record<string, Command>> = {
  say: { takes: "TEXT", does: "chat", make: (text) => ({ type: "chat", text }) },
  play: { takes: "MOVE", does: "make a move", make: (command) => ({ type: "move", command }) },
  hint: { does: "ask for a hint", make: () => ({ type: "hint" }) },
  giveup: { does: "give up", make: () => ({ type: "giveup" }) },
  sit: { does: "play the next match", make: () => ({ type: "sit" }) },
  watch: { does: "leave your seat", make: () => ({ type: "watch" }) },
  who: { does: "who is here", make: () => "who" },
  scores: { does: "high scores", make: () => ({ type: "report", topic: "scores" }) },
  stats: {
    takes: "[NAME]",
    does: "statistics",
    make: (name) => ({ type: "report", topic: "stats", name }),
  },
  review: { does: "the coach's review", make: () => ({ type: "report", topic: "review" }) },
  share: { does: "result to copy", make: () => "share" },
  help: { does: "help", make: () => "help" },
  quit: { does: "leave", make: () => "quit" },
  start: {
    takes: "[GAME] [NAME=VALUE…]",
    does: "start a match",
    forOwner: true,
    make: startRequest,
  },
  again: { does: "next match", forOwner: true, make: () => ({ type: "again" }) },
  restart: { does: "same puzzle again", forOwner: true, make: () => ({ type: "restart" }) },
  end: { does: "end the match", forOwner: true, make: () => ({ type: "end" }) },
  boards: {
    takes: "open|closed",
    does: "what spectators see",
    forOwner: true,
    make: boardsRequest,
  },
  grace: {
    takes: "SECONDS",
    does: "time after a solve",
    forOwner: true,
    make: (rest) => ({ type: "rules", rules: { graceSeconds: Number(rest) || 0 } }),
  },
  chat: {
    takes: "everyone|players|nobody",
    does: "who may chat",
    forOwner: true,
    make: chatRequest,
  },
  remove: {
    takes: "NAME",
    does: "remove someone",
    forOwner: true,
    make: (name) => ({ type: "remove", name }),
  },
  rename: { takes: "OLD = NEW", does: "rename someone", forOwner: true, make: renameRequest },
};

/** Null when the line is not one of these commands, as "/end of round" is not. */
export function parseCommand(typed: string): Request | LocalCommand | null {
  const [, word = "", rest = ""] = /^\/+(\S+)\s*(.*)$/s.exec(typed.trim()) ?? [];
  const name = word.toLowerCase();
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : null;
  return command && (command.takes || !rest) ? command.make(rest) : null;
}

export function commandHints(isOwner: boolean): Hint[] {
  return Object.entries(COMMANDS).filter(([, { forOwner }]) => isOwner || !forOwner)
    .map(([name, { takes, does }]) => [takes ? `/${name} ${takes}` : `/${name}`, does]);
}

function startRequest(rest: string): Request {
  const words = rest.split(/\s+/).filter(Boolean);
  const game = words[0]?.includes("=") ? undefined : words.shift();
  const pairs = words.map((word) => word.split("="))
    .map(([name, value = "true"]) => [name.toLowerCase(), value]);
  return { type: "start", game, options: pairs.length > 0 ? Object.fromEntries(pairs) : undefined };
}

function boardsRequest(rest: string): Request | LocalCommand {
  const at = ["closed", "open"].indexOf(rest.toLowerCase());
  return at === -1 ? "help" : { type: "rules", rules: { openBoards: at === 1 } };
}

function chatRequest(rest: string): Request | LocalCommand {
  const chat = (["everyone", "players", "nobody"] as const).find((who) =>
    who === rest.toLowerCase()
  );
  return chat ? { type: "rules", rules: { chat } } : "help";
}

function renameRequest(rest: string): Request | LocalCommand {
  const [name, to] = rest.split(rest.includes("=") ? "=" : " ");
  return to ? { type: "rename", name, to } : "help";
}
