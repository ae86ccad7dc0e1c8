// The line under the header: whether you are playing, and the one thing that you might do about it.
// Messages take its place for a moment, so they never cover a control.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { isDaily } from "../../../src/client/client_state.ts";
import { type AtTable, useMessages, useTable } from "../context.ts";
import type { Advice } from "../../../src/core/game.ts";
import { unrankedText } from "../match/stakes.ts";
import { Track } from "../match/rivals.tsx";
import { RequestButton } from "../widgets/request_button.tsx";
import { Toast } from "../widgets/toast.tsx";
import { situationText } from "./situation_text.ts";

export function Situation(): VNode {
  const known = useTable();
  const { state, table } = known;
  const advice = useAdvice();
  const isSolo = state.status === "playing" && state.seat !== null && state.players.length === 1 &&
    !table.series && !table.paused;
  const isRace = state.status === "playing" && (state.lanes?.length ?? 0) > 1;
  return (
    <section class={`situation ${isRace ? "racing" : ""}`} aria-label="Your situation">
      <div>
        <Toast />
        <p class={isSolo ? "hint" : ""} role="status">
          {isSolo ? hintText(known, advice) : situationText(known)}
        </p>
        {isRace && <Track />}
      </div>
      {isSolo ? <Hint /> : action(known)}
    </section>
  );
}

function action({ you, table, state }: AtTable): VNode | null {
  if (you.owner && table.paused) {
    return <RequestButton request={{ type: "continue" }} primary>Continue</RequestButton>;
  }
  if (you.owner && !you.seated && table.plan.series === "lesson") {
    const reveal = { type: "reveal", match: state.match ?? undefined } as const;
    return state.status === "playing"
      ? <RequestButton request={reveal}>Show the answer</RequestButton>
      : null;
  }
  return you.seated ? null : (
    <RequestButton request={{ type: "sit" }} primary={!you.owner}>
      Sit down to play
    </RequestButton>
  );
}

/** The latest hint, until a move makes it stale. */
function useAdvice(): Advice | null {
  const { client, state: { moves } } = useTable();
  const [given, give] = useState<Advice & { moves?: number }>();
  useMessages((message) =>
    message.type === "hint" && give({ ...message, moves: client.known.state?.moves })
  );
  return given?.moves === moves ? given : null;
}

function hintText(known: AtTable, advice: Advice | null): ComponentChildren {
  if (advice) {
    return (
      <>
        <b translate={false}>{advice.command}</b> {advice.why}
      </>
    );
  }
  return known.state.ranked ? "A hint makes this match unranked." : unrankedText(known);
}

function Hint(): VNode {
  const known = useTable();
  const question = known.state.ranked && isDaily(known) &&
    "With a hint, today's puzzle is not ranked, and there is no second try. Take one?";
  return <RequestButton request={{ type: "hint" }} question={question}>Hint</RequestButton>;
}
