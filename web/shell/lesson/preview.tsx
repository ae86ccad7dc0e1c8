// A list as the host read it, with the means to read it otherwise, correct it and keep it.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Choice, Options, OptionSpec, OptionSpecs } from "../../../src/core/options.ts";
import { accents } from "../../../src/games/shared/options.ts";
import { useTable } from "../context.ts";
import { Fields } from "../widgets/fields.tsx";
import type { List, Preview, Written } from "./use_list.ts";

const LANGUAGES =
  "ar bg ca cs cy da de el en es et fi fr ga he hr hu hy is it lt lv nb nl pl pt ro ru sk sl sr sv tr uk vi";

const LINES: OptionSpec = {
  kind: "switch",
  default: false,
  label: "One entry a line",
  help: "nothing is guessed",
};

/** The last row is empty, for one more entry. A list too long to show whole cannot be corrected. */
export function Entries({ preview: { entries = [], size = 0 }, correct }: List): VNode {
  const isWhole = size < 500;
  const rows = isWhole ? [...entries, { spelling: "", clue: null }] : entries.slice(0, 50);
  const field = (at: number, name: keyof Written, label: string): VNode => {
    const change = (text: string): void =>
      correct(
        rows.with(at, { ...rows[at], [name]: text }).filter(({ spelling }) => spelling.trim()),
      );
    const text = rows[at][name] ?? "";
    return (
      <input
        key={name + text}
        aria-label={`${label} ${at + 1}`}
        placeholder={label}
        dir="auto"
        readOnly={!isWhole}
        defaultValue={text}
        onChange={(event) => change(event.currentTarget.value)}
      />
    );
  };
  return (
    <div class="entries">
      {rows.map((_, at) => (
        <p key={at}>{field(at, "spelling", "Word")}{field(at, "clue", "Clue")}</p>
      ))}
    </div>
  );
}

export function ReadingFields({ source, setSource, preview: { columns } }: List): VNode {
  const values = { ...source.choices, column: columns?.word ?? 0, clueColumn: columns?.clue ?? 0 };
  const specs: OptionSpecs = {
    language: choice("Language", languages()),
    ...source.choices.language ? { accents } : {},
    ...columnSpecs(columns),
    // A corrected list is sent as JSON, which has no lines.
    ...String(source.body).startsWith("[{") ? {} : { lines: LINES },
  };
  const change = (changes: Options): void => {
    // The host finds afresh the columns that depend on what was changed.
    const stale: Options | false = "lines" in changes
      ? { column: "", clueColumn: "" }
      : "column" in changes && { clueColumn: "" };
    setSource({ ...source, choices: { ...source.choices, ...stale, ...changes } });
  };
  return <Fields specs={specs} values={values} change={change} />;
}

function columnSpecs(columns: Preview["columns"]): OptionSpecs {
  const named = columns?.names.map(([value, name]) => ({ value, label: name.slice(0, 24) })) ?? [];
  const every = columns?.word ? [] : [{ value: 0, label: "Several columns" }];
  return named.length < 2 ? {} : {
    column: choice("Words", [...every, ...named]),
    clueColumn: choice("Clues", [...named, { value: 0, label: "None" }]),
  };
}

function choice(label: string, choices: Choice[]): OptionSpec {
  return { kind: "choice", default: "", label, help: "", choices };
}

function languages(): Choice[] {
  const names = new Intl.DisplayNames("en", { type: "language" });
  const all = LANGUAGES.split(" ").map((value) => ({ value, label: names.of(value) ?? value }));
  return [{ value: "", label: "Automatic" }, ...all.sort((a, b) => a.label.localeCompare(b.label))];
}

export function Keep({ keep }: List): VNode {
  const { client } = useTable();
  const [name, setName] = useState("");
  const [said, say] = useState<string>();
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    say((await keep(name)).said);
    client.request({ type: "games" });
  };
  return (
    <form class="stack" onSubmit={submit}>
      <div class="row">
        <input
          required
          aria-label="Dictionary name"
          placeholder="A name, such as Week 3"
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="submit">Keep</button>
      </div>
      <small role="status">
        {said ?? "Keep it as a dictionary, for another day and for either game."}
      </small>
    </form>
  );
}
