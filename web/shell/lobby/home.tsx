// What this computer holds for someone playing alone: unfinished matches, and today's puzzles.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { aboutGame, isDaily } from "../../../src/client/client_state.ts";
import type { About } from "../../../src/core/game.ts";
import { FORMAT } from "../../../src/core/shared_options.ts";
import { localDate } from "../../../src/core/text/calendar.ts";
import { count } from "../../../src/core/text/wording.ts";
import { MAX_NAME_LENGTH } from "../../../src/protocol/limits.ts";
import type { DailyPuzzle, HomeMessage, MatchSummary } from "../../../src/protocol/messages.ts";
import type { Request } from "../../../src/protocol/requests.ts";
import { useMessages, useTable } from "../context.ts";
import { Share } from "../match/share.tsx";
import { beforeReplacing } from "../match/stakes.ts";
import { RequestButton } from "../widgets/request_button.tsx";
import { GameIcon } from "../widgets/game_icon.tsx";

const SHOWN_AT_FIRST = 3;
const STATUS = { new: "Not played", begun: "Begun", won: "Solved", lost: "Not solved" };

/** Undefined until the host has answered, and null if it would not: only the owner is told. */
export function useHome(): HomeMessage | null | undefined {
  const { client, you } = useTable();
  const [home, setHome] = useState<HomeMessage | null>();
  useMessages((message) => message.type === "home" && setHome(message));
  useEffect(() => {
    if (you.owner) client.request({ type: "home" }).then(({ ok }) => ok || setHome(null));
  }, [you.name]);
  return home;
}

export function Home({ home }: { home: HomeMessage }): VNode {
  return (
    <>
      <OwnName />
      {home.unfinished.length > 0 && <Unfinished matches={home.unfinished} />}
      <h3>Today</h3>
      <div class="today">
        {home.today.map((puzzle) => <Daily key={puzzle.game} puzzle={puzzle} />)}
      </div>
      <h3>Games</h3>
    </>
  );
}

function OwnName(): VNode {
  const { client, you: { name } } = useTable();
  const rename = (to: string): unknown => to.trim() && client.request({ type: "rename", name, to });
  return (
    <label class="row own-name">
      Playing as
      <input
        key={name}
        defaultValue={name}
        maxLength={MAX_NAME_LENGTH}
        onChange={(event) => rename(event.currentTarget.value)}
      />
    </label>
  );
}

function Unfinished({ matches }: { matches: readonly MatchSummary[] }): VNode {
  const known = useTable();
  const items = matches.map(({ id, game, result, players, updatedAt }) => (
    <RequestButton key={id} request={{ type: "resume", match: id }} closes>
      <span class="listed">
        <span>{aboutGame(known, game)?.title}: {result}</span>
        <small>
          {players.join(", ")} · <time>{localDate(updatedAt)}</time>
        </small>
      </span>
    </RequestButton>
  ));
  return (
    <>
      <h3>Continue</h3>
      {items.slice(0, SHOWN_AT_FIRST)}
      {items.length > SHOWN_AT_FIRST && (
        <details>
          <summary>Older matches</summary>
          <div class="stack">{items.slice(SHOWN_AT_FIRST)}</div>
        </details>
      )}
    </>
  );
}

function Daily({ puzzle }: { puzzle: DailyPuzzle }): VNode | null {
  const { game, status, streak, share } = puzzle;
  const about = aboutGame(useTable(), game);
  if (!about) return null;
  return (
    <section class={`card ${status}`} aria-label={`Today's ${about.title}`}>
      <GameIcon game={game} />
      <p>
        <b>{about.title}</b>
        <small>{STATUS[status]}{streak > 0 && ` · ${count(streak, "day")} in a row`}</small>
      </p>
      {share && <Share text={share} />}
      {(status === "new" || status === "begun") && (
        <PlayDaily about={about} isBegun={status === "begun"} />
      )}
    </section>
  );
}

function PlayDaily({ about, isBegun }: { about: About; isBegun: boolean }): VNode {
  const known = useTable();
  const { status, game, match } = known.state;
  const isInPlay = isBegun && match !== null && status === "playing" && game === about.id &&
    isDaily(known);
  return (
    <RequestButton
      request={isInPlay ? { type: "resume", match } : dailyRequest(about)}
      question={!isInPlay && beforeReplacing(known)}
      closes
      label={`${isBegun ? "Go on with" : "Play"} today's puzzle`}
    >
      {isBegun ? "Go on" : "Play"}
    </RequestButton>
  );
}

/** Null puts an option back to its default, which is all that the day's puzzle allows. */
function dailyRequest({ id, options }: About): Request {
  const reset = Object.entries<About["options"][string]>({ ...options, ...FORMAT })
    .filter(([, spec]) => !spec.personal)
    .map(([name, spec]) => [name, spec.onceADay ?? null]);
  return { type: "start", game: id, options: Object.fromEntries(reset) };
}
