import type { VNode } from "preact";
import { aboutGame, waitingText } from "../../src/client/client_state.ts";
import { capitalized, count } from "../../src/core/text/wording.ts";
import { useTable } from "../shell/context.ts";
import { colourOf } from "../shell/series/colours.ts";
import { QrCode } from "../shell/widgets/qr_code.tsx";
import { rem, widthOf } from "./layout.ts";
import { GameIcon } from "./parts.tsx";
import { useTune } from "./sound.ts";

/** The length of all the lines of names, at 1 rem and at the least. */
const ROOM = 760;
const PADDING = 2;

export function Lobby(): VNode {
  const known = useTable();
  const { table, games, you } = known;
  const { series, game } = table.plan;
  const coming = series === "party" ? games.map(({ id }) => id) : [game];
  useTune("arrive", table.players.length);
  return (
    <div class="tv-lobby">
      {you.invitation ? <QrCode {...you.invitation} /> : <p>This table is private.</p>}
      <section>
        <h2>
          {series ? capitalized(series) : aboutGame(known, game)?.title}
          {coming.map((id) => <GameIcon key={id} game={id} />)}
        </h2>
        <Arrivals />
        <p role="status">
          <b>{count(table.players.length, "player")}.</b> {waitingText(table, false)}
        </p>
      </section>
    </div>
  );
}

/** In a crowd the earliest make way, since it is the newcomers who look for their names. */
function Arrivals(): VNode {
  const { table } = useTable();
  const widths = table.players.map(({ name }) => widthOf(name) + PADDING);
  const lengthFrom = (first: number): number => widths.slice(first).reduce((a, b) => a + b);
  const hidden = table.players.findIndex((_, first) => lengthFrom(first) <= ROOM);
  if (hidden === -1) return <p class="tv-arrivals">Pull up a chair.</p>;
  const size = Math.max(1, Math.min(3.6, 0.9 * Math.sqrt(ROOM / lengthFrom(hidden))));
  return (
    <ul class="tv-arrivals" style={{ fontSize: rem(size) }}>
      {hidden > 0 && <li>{hidden} more</li>}
      {table.players.slice(hidden).map(({ name }) => (
        <li key={name} translate={false} style={{ background: colourOf(table, name) }}>{name}</li>
      ))}
    </ul>
  );
}
