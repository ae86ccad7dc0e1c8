// What several scenes share.
import type { VNode } from "preact";
import type { StateMessage, TableMessage } from "../../src/protocol/messages.ts";
import { listOf } from "../../src/core/text/wording.ts";
import { BOARDS } from "../boards/catalog.ts";
import { useTable } from "../shell/context.ts";
import { fontFor, rem, STAGE_WIDTH } from "./layout.ts";

const COLOURS = "#2f6fae #b04a18 #33703f #7d4fa8 #826300 #b3264b #1c7379 #4f58b8 #a03a86".split(
  " ",
);

/** A player's colour is their team's. Without teams it follows from their name. */
export function colourOf({ series }: TableMessage, name: string): string {
  const team = series?.teams.find((team) => team.members.includes(name));
  const hash = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  return team?.colour ?? COLOURS[hash % COLOURS.length];
}

export function GameIcon({ game }: { game: string }): VNode {
  const Icon = BOARDS[game]?.Icon;
  return <svg class="tv-icon" viewBox="0 0 48 48" aria-hidden="true">{Icon && <Icon />}</svg>;
}

/** How a match ended: its answer in tiles, or else its verdict. */
export function Answer({ large = false }: { large?: boolean }): VNode | null {
  const { state, table } = useTable();
  if (!state.ending) return null;
  const { answer, clue, verdict } = state.ending;
  const letters = answer?.match(/\P{M}\p{M}*/gu) ?? [];
  const caption = clue ?? (table.series?.unranked ? null : raceVerdict(state)) ?? verdict;
  return (
    <div class="tv-answer">
      {answer && (
        <h2
          aria-label={answer}
          dir="auto"
          translate={false}
          style={{ fontSize: rem(Math.min(large ? 9 : 4, STAGE_WIDTH / 1.45 / letters.length)) }}
        >
          {letters.map((letter, at) => (
            <span key={at} class={letter.trim() && "tv-turn"} style={{ "--at": at }}>{letter}</span>
          ))}
        </h2>
      )}
      <p
        dir="auto"
        style={fontFor(caption, STAGE_WIDTH * (large ? 2.5 : 1), answer && !large ? 1.8 : 3.2)}
      >
        {caption}
      </p>
    </div>
  );
}

/** A game's own verdict tells of one player, and of points that are not the series'. */
function raceVerdict({ lanes, players, winners }: StateMessage): string | null {
  if (!lanes || lanes.length < 2 || winners.length === 0) return null;
  const finished = lanes.filter((lane) => lane.finished).length;
  const first = listOf(winners.map((seat) => players[seat]));
  return `${first} came first. ${finished} of ${lanes.length} finished.`;
}
