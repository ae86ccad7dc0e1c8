import type { VNode } from "preact";
import { aboutGame, waitingText } from "../../src/client/client_state.ts";
import { capitalized, count } from "../../src/core/text/wording.ts";
import { useTable } from "../shell/context.ts";
import { colourOf } from "../shell/series/teams.ts";
import { GameIcon } from "../shell/widgets/game_icon.tsx";
import { QrCode } from "../shell/widgets/qr_code.tsx";
import { rem, widthOf } from "./layout.ts";
import { useTune } from "./sound.ts";

const NAMES_AREA = { width: 57, height: 36 };
const FONT_SIZES = [3.6, 3, 2.5, 2, 1.7, 1.4, 1.2, 1];
/** In units of the font size, with the gap between two names. */
const NAME_PADDING = 2;
const LINE_HEIGHT = 2.3;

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
  const widths = table.players.map(({ name }) => widthOf(name) + NAME_PADDING);
  const hidden = widths.findIndex((_, first) => fits(widths.slice(first), 1));
  if (hidden === -1) return <p class="tv-arrivals">Pull up a chair.</p>;
  const size = FONT_SIZES.find((size) => fits(widths, size)) ?? 1;
  return (
    <ul class="tv-arrivals" style={{ fontSize: rem(size) }}>
      {hidden > 0 && <li>{hidden} more</li>}
      {table.players.slice(hidden).map(({ name }) => (
        <li key={name} translate={false} style={{ background: colourOf(table, name) }}>{name}</li>
      ))}
    </ul>
  );
}

function fits(widths: readonly number[], fontSize: number): boolean {
  const lines = [0];
  for (const width of widths) {
    if ((lines[0] + width) * fontSize > NAMES_AREA.width) lines.unshift(0);
    lines[0] += width;
  }
  return lines.length * LINE_HEIGHT * fontSize <= NAMES_AREA.height;
}
