// The form that starts one game, or a party.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { startRequest } from "../../../src/client/forms.ts";
import type { About } from "../../../src/core/game.ts";
import {
  defaultsOf,
  type Options,
  type OptionSpec,
  type OptionSpecs,
  personalOnly,
  stillValid,
} from "../../../src/core/options.ts";
import { FORMAT, PARTY_OPTIONS } from "../../../src/core/shared_options.ts";
import { capitalized } from "../../../src/core/text/wording.ts";
import { type AtTable, useTable } from "../context.ts";
import { beforeReplacing } from "../match/stakes.ts";
import { recall, remember } from "../memory.ts";
import { usePreferences } from "../preferences.ts";
import { RequestButton, useRequest } from "../widgets/request_button.tsx";
import { Fields } from "../widgets/fields.tsx";

type Editing = { about: About; values: Options; change: (changes: Options) => void };

export const PARTY_BLURB = "Short rounds of all four games, and a podium";

export function PartySetup(): VNode {
  const known = useTable();
  const { plan } = known.table;
  const [options, setOptions] = useState(plan.series === "party" ? plan.options : {});
  const change = (changes: Options): void => setOptions({ ...options, ...changes });
  return (
    <div class="party">
      <RequestButton
        request={{ type: "start", game: "party", options }}
        question={beforeReplacing(known)}
        primary
      >
        <b>Start a party</b> <small>{PARTY_BLURB}</small>
      </RequestButton>
      <details>
        <summary>Party options</summary>
        <Fields specs={PARTY_OPTIONS} values={options} change={change} />
      </details>
    </div>
  );
}

export function Setup({ about }: { about: About }): VNode {
  const known = useTable();
  const [values, setValues] = useState(() => startingValues(about, known));
  const change = (changes: Options): void => setValues({ ...values, ...changes });
  const lasting = kept(values, about, (spec) => !spec.spoiler && !spec.personal && !spec.onceADay);
  const [start, question] = useRequest({
    request: startRequest(about, values),
    question: beforeReplacing(known),
    after: () => remember(`options ${about.id}`, lasting),
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    start();
  };
  return (
    <form class="stack" onSubmit={submit}>
      <Featured about={about} values={values} />
      <Presets about={about} values={values} change={change} />
      <button type="submit" class="primary">Start {about.title}</button>
      {question}
      <OptionFields about={about} values={values} change={change} />
    </form>
  );
}

function Featured({ about, values }: Omit<Editing, "change">): VNode | null {
  const known = useTable();
  if (!about.featured) return null;
  const request = startRequest(about, { ...values, ...about.featured.options });
  return (
    <RequestButton request={request} question={beforeReplacing(known)} primary>
      {about.featured.label}
    </RequestButton>
  );
}

/** Folded, to leave the party in sight. The summary names whatever is not as usual. */
function OptionFields({ about, values, change }: Editing): VNode {
  const [preferences, prefer] = usePreferences(about.id);
  const fields = (specs: OptionSpecs): VNode => <Fields {...{ specs, values, change }} />;
  const unusual = Object.entries<OptionSpec>({ ...about.options, ...FORMAT })
    .filter(([name, spec]) => String(values[name] ?? spec.default) !== String(spec.default))
    .map(([, { label }]) => label).join(", ");
  return (
    <details>
      <summary>{about.title} options{unusual && `: ${unusual}`}</summary>
      <Fields specs={personalOnly(about.options)} values={preferences} change={prefer} />
      {fields(kept(about.options, about, (spec) => !spec.personal && !spec.advanced))}
      <details>
        <summary>Rounds, time, teams and racing</summary>
        {fields(FORMAT)}
      </details>
      <details>
        <summary>More options</summary>
        {fields(kept(about.options, about, (spec) => spec.advanced))}
      </details>
    </details>
  );
}

/** Each starts from the defaults, so nothing is left over from the one pressed before. */
function Presets({ about: { presets, options }, values, change }: Editing): VNode | null {
  if (!presets) return null;
  const names = Object.values(presets).flatMap(Object.keys);
  const usual = Object.fromEntries(names.map((name) => [name, options[name].default]));
  const isInForce = (preset: Options): boolean =>
    Object.entries({ ...usual, ...preset }).every(([name, value]) =>
      String(values[name] ?? usual[name]) === String(value)
    );
  return (
    <div class="row fill presets">
      {Object.entries(presets).map(([name, preset]) => (
        <button
          type="button"
          key={name}
          aria-pressed={isInForce(preset)}
          onClick={() => change({ ...usual, ...preset })}
        >
          {capitalized(name)}
        </button>
      ))}
    </div>
  );
}

/** What this browser chose last time, unless the table's own plan says otherwise. */
function startingValues(about: About, { table: { plan }, state }: AtTable): Options {
  const planned = plan.game === about.id && !plan.series ? plan.options : {};
  const spent = state.match ? kept(defaultsOf(about.options), about, (spec) => spec.onceADay) : {};
  const unusual = Object.entries(planned).filter(([name, value]) =>
    value !== about.options[name]?.default
  );
  return stillValid(about.options, {
    ...defaultsOf(FORMAT),
    ...recall(`options ${about.id}`),
    ...Object.fromEntries(unusual),
    ...spent,
  });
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
