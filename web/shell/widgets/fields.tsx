// A form's fields, made from declared options.
import type { VNode } from "preact";
import type {
  Choice,
  Options,
  OptionSpec,
  OptionSpecs,
  OptionValue,
} from "../../../src/core/options.ts";
import { capitalized } from "../../../src/core/text/wording.ts";

type FieldsProps = {
  specs: OptionSpecs;
  values: Options;
  /** What is typed comes twice: `unfinished` at each key, and then whole. */
  change: (changes: Options, unfinished?: boolean) => void;
};
type ControlProps = {
  name: string;
  spec: OptionSpec;
  value: OptionValue;
  set: (value: OptionValue, unfinished?: boolean) => void;
};
type Typing = { currentTarget: HTMLInputElement };

const USUAL_YES_NO: Choice[] = [
  { value: "", label: "Usual" },
  { value: "true", label: "Yes" },
  { value: "false", label: "No" },
];

export function Fields({ specs, values, change }: FieldsProps): VNode {
  return (
    <div class="fields">
      {Object.entries(specs).map(([name, spec]) => (
        <label key={name}>
          <span>
            {spec.label}
            <small>{capitalized(spec.help)}</small>
          </span>
          <Control
            name={name}
            spec={spec}
            value={values[name] ?? spec.default}
            set={(value, unfinished) => change({ [name]: value }, unfinished)}
          />
        </label>
      ))}
    </div>
  );
}

function choicesOf({ spec, value }: ControlProps): readonly Choice[] | undefined {
  if (spec.kind === "choice") return spec.choices;
  if (spec.kind === "number") return spec.named && everyNumber(spec.named, spec);
  if (spec.kind === "switch" && spec.default === null) return USUAL_YES_NO;
  if (spec.kind === "text" && spec.named?.some((each) => each.value === value)) return spec.named;
}

function Control(props: ControlProps): VNode {
  const { name, spec, value, set } = props;
  const choices = choicesOf(props);
  if (choices) return <Select {...props} choices={choices} />;
  if (spec.kind === "switch") {
    return <input name={name} type="checkbox" checked={!!value} onChange={() => set(!value)} />;
  }
  const field = {
    name,
    value: String(value),
    onInput: (event: Typing) => set(event.currentTarget.value, true),
    onChange: (event: Typing) => set(event.currentTarget.value),
  };
  if (spec.kind !== "number") return <input {...field} autocomplete="off" />;
  // A default of zero stands for "off", and must not be refused as too small.
  return (
    <input
      {...field}
      type="number"
      min={spec.default && spec.min}
      max={spec.max}
      step="any"
    />
  );
}

function Select(
  { name, spec, value, set, choices }: ControlProps & { choices: readonly Choice[] },
): VNode {
  const choose = (text: string): void => set(text || (spec.kind === "switch" ? null : ""));
  return (
    <select
      name={name}
      value={String(value ?? "")}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {choices.map(({ value, label }) => <option key={value} value={value}>{label}</option>)}
    </select>
  );
}

function everyNumber(
  named: readonly Choice[],
  { min, max }: { min: number; max: number },
): Choice[] {
  return Array.from({ length: max - min + 1 }, (_, offset) => {
    const value = min + offset;
    return named.find((choice) => choice.value === value) ?? { value, label: String(value) };
  });
}
