import type { VNode } from "preact";
import {
  figures,
  guessNews,
  isMiss,
  missedGuesses,
  standing,
  turnText,
} from "../../../src/games/hangman/reading.ts";
import { ROUND_COLUMNS, roundRows } from "../../../src/games/hangman/reading.ts";
import type { HangmanView } from "../../../src/games/hangman/view_types.ts";
import { alphabetOf } from "../../../src/games/shared/alphabet.ts";
import { keyboardRows } from "../../../src/games/shared/keyboard.ts";
import { Table } from "../../shell/widgets/report.tsx";
import type { Board, BoardProps } from "../board.ts";
import { Clue } from "../clue.tsx";
import { Entry, Letters } from "./guessing.tsx";
import { Balloon, Picture } from "./picture.tsx";
import { Word } from "./word.tsx";

type Props = BoardProps<HangmanView>;

export const hangman: Board<HangmanView> = {
  keys: "Type a letter or the word, or in odds mode a place and a letter. Enter sends it.",
  Icon: () => <Balloon x={24} y={16} hue={25} />,
  Play,
};

function Play(props: Props): VNode {
  const { view, seat, names, over, canMove } = props;
  const guessing = view.pattern && seat !== null && seat !== view.setter &&
    !view.gaveUp.includes(seat);
  const keyed = view.mode === "classic" && view.pattern && !over;
  const rows = keyed ? keyboardRows(alphabetOf(view)) : [];
  const shape = { "--key-rows": rows.length, "--clue": view.clue ? 1 : 0, "--seats": names.length };
  return (
    <div class={`hangman ${view.mode} ${over ? "over" : ""}`} style={shape}>
      <div class="scene">
        <Picture {...props} />
        <Tally {...props} />
        <News {...props} />
      </div>
      <div class="puzzle">
        <Clue {...view} />
        <Word {...props} />
        {!over && (canMove || guessing) && <Entry {...props} />}
        {keyed && <Letters {...props} rows={rows} />}
      </div>
      {view.rounds.length > 0 && (
        <details>
          <summary>Last rounds</summary>
          <Table columns={ROUND_COLUMNS} rows={roundRows(view)} />
        </details>
      )}
    </div>
  );
}

function News(props: Props): VNode {
  const { guesses, pattern, triesLeft } = props.view;
  const last = guesses.at(-1);
  const spelled = [...pattern.replaceAll(" ", "/")].join(" ").replaceAll("_", "blank");
  return (
    <p role="status">
      {last && <b class={isMiss(last) ? "miss" : "hit"}>{guessNews(props, last)}</b>}{" "}
      {turnText(props)}
      <span class="unseen">{` ${spelled}. Misses left: ${triesLeft}.`}</span>
    </p>
  );
}

function Tally({ view, names }: Props): VNode {
  const missed = missedGuesses(view).join(" ");
  return (
    <div class="tally">
      {figures(view).map(([label, value]) => (
        <p key={label}>
          <span>{label}</span> <b>{value}</b>
        </p>
      ))}
      {names.length > 1 &&
        names.map((name, seat) => (
          <p key={seat} aria-current={seat === view.turn}>
            <span>{name}</span> <b>{standing(view, seat)}</b>
          </p>
        ))}
      {missed && (
        <div>
          Missed <b class="miss" translate={false}>{missed}</b>
        </div>
      )}
    </div>
  );
}
