import type { Dial } from "./connection.ts";

const NORMAL_CLOSURE = 1000;

export function dialSocket(url: string): Dial {
  return (hello, receiver) => {
    const socket = new WebSocket(url);
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onclose = receiver.lost;
    socket.onmessage = ({ data }) => {
      const message = parse(data);
      if (typeof message?.type === "string") receiver.message(message);
    };
    return {
      send(request) {
        if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
      },
      close() {
        socket.onclose = socket.onmessage = null;
        socket.close(NORMAL_CLOSURE);
      },
    };
  };
}

function parse(frame: string): ReturnType<typeof JSON.parse> {
  try {
    return JSON.parse(frame);
  } catch {
    return null;
  }
}
