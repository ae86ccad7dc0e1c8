/** The newest that this program speaks. It speaks every earlier one too. */
export const PROTOCOL = 2;
export const DEFAULT_PORT = 7777;

export const MAX_NAME_LENGTH = 20;
export const MAX_CHAT_LENGTH = 300;
export const MAX_COMMAND_LENGTH = 200;
export const MAX_FRAME_BYTES = 4096;
export const MAX_GRACE_SECONDS = 3600;
export const MESSAGES_PER_SECOND = 50;
/** A client has no more requests in flight than this, so a host need remember no more answers. */
export const MAX_UNANSWERED = 8;

export const USUAL_RULES = {
  openBoards: false,
  graceSeconds: 90,
  chat: "everyone",
  locked: false,
  screenNames: true,
} as const;

/** How long a host waits for its first guest before it explains what may be in the way. */
export const LONELY_AFTER_MS = 60_000;
export const LONELY_ADVICE = "Nobody yet? Guests must be on the same network as this computer. " +
  "Allow Deno through its firewall, and on a Mac give the terminal Local Network permission. " +
  "If this computer has several addresses, try another. Guest Wi-Fi often keeps devices apart: use the main " +
  "network or a phone's hotspot.";

/** The last of the wait before a round, which screens show as a countdown. */
export const COUNTDOWN_MS = 4000;
