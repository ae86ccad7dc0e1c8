// Runs the full-screen shell against a terminal emulator, bytes in and bytes out.
import xterm from "@xterm/headless";
import { dialInProcess } from "../../src/client/in_process.ts";
import { TableClient } from "../../src/client/table_client.ts";
import { DONE } from "../../src/core/result.ts";
import { invitationTo } from "../../src/server/invitation.ts";
import { FullScreenShell } from "../../src/terminal/screen/full_screen_shell.ts";
import { KeyDecoder } from "../../src/terminal/io/key_decoder.ts";
import { copyCode } from "../../src/terminal/io/output.ts";
import { Painter } from "../../src/terminal/io/painter.ts";
import { PRESENTERS } from "./games.ts";
import { valueOf } from "./rules.ts";
import { openTable } from "./table.ts";
import { until } from "./waiting.ts";

export const KEYS = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  /** Its long form: a bare ESC with a letter straight after it is Alt with that letter. */
  escape: "\x1b[27u",
};

export function emulator({ width = 80, height = 24, colour = true } = {}) {
  let terminal = new xterm.Terminal({ cols: width, rows: height, allowProposedApi: true });
  const painter = new Painter(colour);
  const written = [];
  let events, decoder;
  const write = (bytes) => {
    written.push(bytes);
    terminal.write(bytes);
  };
  const display = {
    get size() {
      return { width: terminal.cols, height: terminal.rows };
    },
    open(given) {
      events = given;
      decoder = new KeyDecoder(given.key);
    },
    show: (lines) => write(painter.paint(lines, display.size)),
    copy: (text) => write(copyCode(text)),
    suspend: () => DONE,
    close: () => decoder.stop(),
  };
  const row = (y) => terminal.buffer.active.getLine(y);
  const lines = () =>
    Array.from({ length: terminal.rows }, (_, y) => row(y).translateToString(true));
  const text = () => lines().join("\n");
  return {
    display,
    written,
    write,
    lines,
    text,
    cell: (x, y) => row(y).getCell(x),
    type: (bytes) => decoder.feed(bytes),
    waitFor: (pattern) => until(() => pattern.exec(text()), () => `${pattern}\n${text()}`),
    resize(cols, rows) {
      terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
      painter.forget();
      events.resize();
    },
  };
}

/** Only the newest connection is heard, and none while the link is cut. */
function cuttable(dial) {
  let isCut = false, latest;
  return {
    dial(hello, receiver) {
      latest = receiver;
      const message = (message) => latest === receiver && !isCut && receiver.message(message);
      if (!isCut) return dial(hello, { ...receiver, message });
      queueMicrotask(receiver.lost);
      return { send() {}, close() {} };
    },
    cut() {
      isCut = true;
      latest.lost();
    },
    mend: () => isCut = false,
  };
}

/** Declare it with `await using`. With `hosted`, it opens on the lobby, and `join` adds guests. */
export async function playFullScreen(
  game,
  options = {},
  { hosted = false, password = null, ...settings } = {},
) {
  const url = "http://192.168.1.20:7777";
  const invitation = hosted ? invitationTo(url, password) : null;
  const opened = openTable(game, options, { ...settings, invitation });
  const { table } = opened;
  if (!hosted) valueOf(await table.startAlone("Ada"));
  const link = cuttable(dialInProcess(table));
  const client = new TableClient(link.dial, { name: "Ada", role: "player" });
  const hostNotes = hosted
    ? { otherUrls: [], ownerLink: `${url}/#owner=${table.state.ownerKey}` }
    : null;
  const screen = emulator(settings);
  let now = 0;
  /** Rests the hands, as a person does to read how a match ended. */
  const rest = (milliseconds = 1000) => now += milliseconds;
  const ended = new FullScreenShell(
    { client, presenters: PRESENTERS, preferences: {}, hostNotes },
    screen.display,
    [],
    () => now,
  )
    .run();
  await until(() => client.known.games.length > 0);
  const stop = async () => {
    client.close();
    await ended;
    await table.close();
  };
  return { ...opened, ...screen, client, link, ended, rest, [Symbol.asyncDispose]: stop };
}
