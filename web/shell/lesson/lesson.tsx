// The owner makes a lesson: a list is pasted or picked, looked over, and started.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { defaultsOf, type Options } from "../../../src/core/options.ts";
import { count } from "../../../src/core/text/wording.ts";
import { LESSON_OPTIONS } from "../../../src/games/shared/lesson_options.ts";
import { useTable } from "../context.ts";
import { Invite } from "../lobby/invite.tsx";
import { beforeReplacing } from "../match/stakes.ts";
import { Question } from "../widgets/dialog.tsx";
import { Fields } from "../widgets/fields.tsx";
import { Entries, Keep, ReadingFields } from "./preview.tsx";
import { type List, PASTED, type Preview, useList } from "./use_list.ts";

const HOW = "Paste a list, with clues if you like:\nisland - land in the sea\nrhythm - a beat";
const STARTING = "Starting…";
const { game, unranked, seconds, teams } = LESSON_OPTIONS;
const FORM = { game, unranked, seconds: { ...seconds, min: 0 }, teams: { ...teams, min: 0 } };

export function Lesson(): VNode {
  const { invitation } = useTable().you;
  const [options, setOptions] = useState<Options>({ game: game.default });
  const change = (changes: Options): void => setOptions({ ...options, ...changes });
  const list = useList(String(options.game));
  const [isRead, isSent] = [!!list.preview.size, !!list.source.body];
  return (
    <div class="lesson stack">
      <ListChoice {...list} />
      <Findings {...list.preview} />
      {isRead && <Start list={list} options={options} />}
      {isRead && <Entries {...list} />}
      {isSent && <ReadingFields {...list} />}
      {isRead && <Fields specs={FORM} values={options} change={change} />}
      {isRead && isSent && <Keep {...list} />}
      {invitation && (
        <details>
          <summary>Show the invitation</summary>
          <Invite />
        </details>
      )}
    </div>
  );
}

function Findings({ said, size, notes = [], unfit = [] }: Preview): VNode {
  return (
    <div class="stack" role="status">
      {said ?? (size && <b>{count(size, "entry", "entries")}</b>)}
      {notes.map((note) => <p key={note} class="note">{note}</p>)}
      {unfit.length > 0 && <p class="note">This game cannot play: {unfit.join(", ")}.</p>}
    </div>
  );
}

function ListChoice(list: List): VNode {
  const { language = "" } = list.source.choices;
  const take = (id: string, body?: Blob | string): void =>
    list.setSource({ id, body, choices: { language } });
  const paste = ({ currentTarget: { value } }: { currentTarget: HTMLTextAreaElement }): void =>
    take(value.trim() && PASTED, value);
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files?.[0]) take(input.files[0].name, input.files[0]);
    input.value = "";
  };
  return (
    <>
      <textarea aria-label="Paste a list" autofocus rows={4} placeholder={HOW} onInput={paste} />
      <div class="row fill">
        <label class="button">
          Pick a file<input type="file" class="unseen" onChange={pick} />
        </label>
        <DictionaryChoice {...list} />
      </div>
    </>
  );
}

function DictionaryChoice({ source, setSource }: List): VNode {
  const spec = useTable().games.map(({ options }) => options.dictionary).find(Boolean);
  return (
    <select
      aria-label="A dictionary"
      value={source.body ? "" : source.id}
      onChange={(event) => setSource({ id: event.currentTarget.value, choices: {} })}
    >
      {spec?.kind === "choice" &&
        spec.choices.map(({ value, label }) => (
          <option key={value} value={value}>{value ? label : "Or a dictionary…"}</option>
        ))}
    </select>
  );
}

function Start({ list, options }: { list: List; options: Options }): VNode {
  const { you, table } = useTable();
  const pupils = table.players.filter(({ owner, away }) => !owner && !away).length;
  const [start, progress] = useStart(list, options);
  const alone = pupils === 0;
  return (
    <div class="row fill">
      {you.invitation && (
        <button
          type="button"
          class="primary"
          disabled={alone}
          onClick={() => start(false)}
        >
          {alone ? "Waiting for pupils" : `Start for ${count(pupils, "pupil")}`}
        </button>
      )}
      {alone && (
        <button
          type="button"
          class={you.invitation ? "" : "primary"}
          onClick={() => start(true)}
        >
          Practise alone
        </button>
      )}
      {progress}
    </div>
  );
}

function useStart(
  { source, keep }: List,
  options: Options,
): [(practice: boolean) => void, VNode | null] {
  const known = useTable();
  const [said, say] = useState<string>();
  const [asked, ask] = useState<boolean>();
  const question = beforeReplacing(known);
  const start = async (practice: boolean): Promise<void> => {
    if (said === STARTING) return;
    say(STARTING);
    const kept = source.body ? await keep() : { shown: source.id, said };
    if (!kept.shown) return say(kept.said);
    if (practice) await known.client.request({ type: "sit" });
    const given = { ...defaultsOf(LESSON_OPTIONS), ...options, practice, dictionary: kept.shown };
    await known.client.request({ type: "start", game: "lesson", options: given });
    say(undefined);
  };
  const progress = question && asked !== undefined
    ? <Question text={question} yes={() => start(asked)} close={() => ask(undefined)} />
    : said
    ? <p role="status">{said}</p>
    : null;
  return [question ? ask : start, progress];
}
