// The owner's choice of game and options.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { aboutGame } from "../../../src/client/client_state.ts";
import { startRequest } from "../../../src/client/forms.ts";
import type { About } from "../../../src/core/game.ts";
import type { Plan } from "../../../src/protocol/messages.ts";
import {
  type Options,
  type OptionSpec,
  type OptionSpecs,
  personalOnly,
} from "../../../src/core/options.ts";
import { capitalized } from "../../../src/core/text/wording.ts";
import { BOARDS } from "../../boards/catalog.ts";
import { useTable } from "../context.ts";
import { Fields } from "../widgets/fields.tsx";
import { recall, remember } from "../memory.ts";
import { usePreferences } from "../preferences.ts";

export function Picker(): VNode {
  const known = useTable();
  const [chosen, choose] = useState(known.table.plan.game);
  const about = aboutGame(known, chosen);
  return (
    <div class="stack">
      <div class="games">
        {known.games.map(({ id, title, blurb }) => (
          <button
            type="button"
            key={id}
            aria-pressed={id === chosen}
            onClick={() => choose(id)}
          >
            <svg viewBox="0 0 48 48" aria-hidden="true">{BOARDS[id]?.Icon()}</svg>
            <b>{title}</b>
            <small>{blurb}</small>
          </button>
        ))}
      </div>
      {about && <Setup key={chosen} about={about} />}
    </div>
  );
}

type Editing = { about: About; values: Options; change: (changes: Options) => void };

function Setup({ about }: { about: About }): VNode {
  const { client, table } = useTable();
  const [values, setValues] = useState(() => startingValues(about, table.plan));
  const change = (changes: Options): void => setValues({ ...values, ...changes });
  const start = async (event: Event): Promise<void> => {
    event.preventDefault();
    const started = await client.request(startRequest(about, values));
    if (started.ok) {
      remember(
        `options ${about.id}`,
        kept(values, about, (spec) => !spec.spoiler && !spec.personal),
      );
    }
  };
  return (
    <form class="stack" onSubmit={start}>
      <button type="submit" class="primary">Start {about.title}</button>
      <Presets about={about} change={change} />
      <OptionFields about={about} values={values} change={change} />
    </form>
  );
}

function OptionFields({ about, values, change }: Editing): VNode {
  const [preferences, prefer] = usePreferences(about.id);
  const those = (test: (spec: OptionSpec) => unknown): OptionSpecs =>
    kept(about.options, about, test);
  return (
    <>
      <Fields specs={personalOnly(about.options)} values={preferences} change={prefer} />
      <Fields
        specs={those((spec) => !spec.personal && !spec.advanced)}
        values={values}
        change={change}
      />
      <details>
        <summary>More options</summary>
        <Fields specs={those((spec) => spec.advanced)} values={values} change={change} />
      </details>
    </>
  );
}

function Presets(
  { about: { presets }, change }: { about: About; change: (changes: Options) => void },
): VNode | null {
  if (!presets) return null;
  return (
    <div class="row fill">
      {Object.entries(presets).map(([name, preset]) => (
        <button
          type="button"
          key={name}
          onClick={() => change(preset)}
        >
          {capitalized(name)}
        </button>
      ))}
    </div>
  );
}

/** What this browser chose last time, unless the table's own plan says otherwise. */
function startingValues(about: About, plan: Plan): Options {
  const planned = plan.game === about.id ? plan.options : {};
  const unusual = Object.entries(planned).filter(([name, value]) =>
    value !== about.options[name]?.default
  );
  return { ...recall(`options ${about.id}`), ...Object.fromEntries(unusual) };
}

/** The entries whose option passes a test. */
function kept<Value>(
  entries: Readonly<Record<string, Value>>,
  { options }: About,
  test: (spec: OptionSpec) => unknown,
): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(entries).filter(([name]) => options[name] && test(options[name])),
  );
}
