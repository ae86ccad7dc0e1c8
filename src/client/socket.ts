import type { HostMessage } from "../protocol/messages.ts";
import type { Request } from "../protocol/requests.ts";
import type { Line, LineListener } from "../protocol/standby.ts";
import type { Dial } from "./connection.ts";

const NORMAL_CLOSURE = 1000;

/** `url` is that of a table's socket. */
export function dialSocket(url: string): Dial {
  return (hello, { message, lost }) =>
    openLine<HostMessage, Request>(url, hello, {
      message: (each) => typeof each.type === "string" && message(each),
      lost,
    });
}

/** A socket that carries JSON objects, and says `first` once it is open. */
export function openLine<In, Out>(
  url: string,
  first: object,
  listener: LineListener<In>,
): Line<Out> {
  const socket = new WebSocket(url.replace(/^http/, "ws"));
  socket.onopen = () => socket.send(JSON.stringify(first));
  socket.onclose = () => listener.lost();
  socket.onmessage = ({ data }) => {
    const message = parse(data);
    if (typeof message === "object" && message !== null) listener.message(message as In);
  };
  return {
    send(message) {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
    },
    close() {
      socket.onopen = socket.onclose = socket.onmessage = null;
      socket.close(NORMAL_CLOSURE);
    },
  };
}

function parse(frame: string): unknown {
  try {
    return JSON.parse(frame);
  } catch {
    return null;
  }
}
