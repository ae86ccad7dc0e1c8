// A WebSocket client that does next to nothing, so that thousands of them measure the server.
import { Buffer } from "node:buffer";
import { upgradeRequest } from "../../support/raw_socket.ts";

const [TEXT, BINARY, PING, PONG] = [0x1, 0x2, 0x9, 0xa];

/** `onFrame` is given each frame's bytes, which are its to read only until it returns. */
export async function openLightSocket(url, path, onFrame) {
  const link = await Deno.connect({ hostname: "127.0.0.1", port: Number(new URL(url).port) });
  link.setNoDelay(true);
  const write = (bytes) => link.write(bytes).catch(() => {});
  const socket = {
    send: (data) => write(frame(typeof data === "string" ? TEXT : BINARY, Buffer.from(data))),
    close: () => link.close(),
  };
  const upgraded = Promise.withResolvers();
  write(Buffer.from(upgradeRequest(url, path)));
  readFrames(link, upgraded.resolve, (opcode, payload) => {
    if (opcode === PING) write(frame(PONG, payload));
    if (opcode === TEXT || opcode === BINARY) onFrame(payload, socket);
  }).catch(upgraded.reject);
  await upgraded.promise;
  return socket;
}

async function readFrames(link, onUpgrade, onFrame) {
  let buffer = Buffer.alloc(16_384);
  let [filled, isUpgraded] = [0, false];
  for (let count; (count = await link.read(buffer.subarray(filled)));) {
    filled += count;
    let at = 0;
    if (!isUpgraded && buffer.includes("\r\n\r\n")) {
      [at, isUpgraded] = [buffer.indexOf("\r\n\r\n") + 4, true];
      onUpgrade();
    }
    while (isUpgraded && at + 2 <= filled) {
      const extra = { 126: 2, 127: 8 }[buffer[at + 1]] ?? 0;
      const start = at + 2 + extra;
      if (start > filled) break;
      const end = start +
        (extra
          ? buffer.readUintBE(start - Math.min(extra, 4), Math.min(extra, 4))
          : buffer[at + 1]);
      if (end > filled) break;
      onFrame(buffer[at] & 0xf, buffer.subarray(start, end));
      at = end;
    }
    buffer.copyWithin(0, at, filled);
    filled -= at;
    if (filled === buffer.length) buffer = Buffer.concat([buffer, buffer]);
  }
  throw new Error("The server closed the connection.");
}

function frame(opcode, payload) {
  const { length } = payload;
  const size = length < 126 ? [0x80 | length] : [0x80 | 126, length >> 8, length];
  return Buffer.concat([Uint8Array.of(0x80 | opcode, ...size, 0, 0, 0, 0), payload]);
}
