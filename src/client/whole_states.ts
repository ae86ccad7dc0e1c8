// Speaks protocol 2, or 1 to a host that knows no better, and hands on whole messages either way.
import { USUAL_RULES } from "../protocol/limits.ts";
import type { HostMessage, PatchMessage, SnapshotMessage } from "../protocol/messages.ts";
import { patched } from "../protocol/patched.ts";
import { wholeState, wholeTable } from "../protocol/whole_messages.ts";
import type { Dial, Receiver } from "./connection.ts";

const OLDER_HOST = /^This table speaks protocol 1\b/;

/** The fields that the first release does not send. */
const NEWER_STATE = {
  placings: null,
  progress: null,
  lanes: null,
  following: null,
  ranked: true,
  paused: false,
};
const NEWER_TABLE = { series: null, nextInMs: null, paused: false, standby: null, volunteers: [] };
const NEWER_YOU = { removed: [] };

export function withWholeStates(dial: Dial): Dial {
  return (hello, receiver) => {
    // Each link asks afresh, since the host may have been updated and resumed.
    let protocol: number | undefined;
    const message = (message: HostMessage): void => {
      if (protocol || message.type !== "refused" || !OLDER_HOST.test(message.reason)) {
        return receive(message);
      }
      protocol = 1;
      connection.close();
      connection = connect();
    };
    const connect = (): ReturnType<Dial> =>
      dial({ ...hello, protocol: protocol ?? hello.protocol }, { ...receiver, message });
    const receive = patchingReceiver(receiver);
    let connection = connect();
    return { send: (request) => connection.send(request), close: () => connection.close() };
  };
}

/** Applies patches. After a gap it gives the link up, since a new one starts with a whole snapshot. */
export function patchingReceiver(receiver: Receiver): Receiver["message"] {
  let held: SnapshotMessage | null = null;
  let isWelcomed = false;
  return (message) => {
    if (message.type === "patch" && held?.n !== message.n - 1) return receiver.lost();
    if (message.type !== "patch" && message.type !== "snapshot") {
      receiver.message(withNewerFields(message));
      if (message.type !== "you" || isWelcomed) return;
      isWelcomed = true;
      if (held) receiver.message(wholeTable(held.table, held.now));
      return;
    }
    held = message.type === "snapshot"
      ? message
      : { ...patched(held!, message.ops), n: message.n, now: message.now };
    if (touches(message, /^\/(state|own)/)) receiver.message(wholeState(held, held.now));
    if (touches(message, /^\/table/) && isWelcomed) {
      receiver.message(wholeTable(held.table, held.now));
    }
  };
}

function touches(message: PatchMessage | SnapshotMessage, part: RegExp): boolean {
  return message.type === "snapshot" || message.ops.some(({ path }) => part.test(path));
}

function withNewerFields(message: HostMessage): HostMessage {
  switch (message.type) {
    case "state":
      return { ...NEWER_STATE, ...message };
    case "table":
      return { ...NEWER_TABLE, ...message, rules: { ...USUAL_RULES, ...message.rules } };
    case "you":
      return { ...NEWER_YOU, ...message };
    default:
      return message;
  }
}
