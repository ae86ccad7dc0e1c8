import { box, fit, widest, windowStart, wrap } from "../../../core/screen/layout.ts";
import { offered } from "../../../core/options.ts";
import type { Options, OptionSpec, OptionSpecs, OptionValue } from "../../../core/options.ts";
import type { Hint, Key, Size } from "../../../core/screen/presenter.ts";
import { ACCENT, type Line, line, QUIET, span } from "../../../core/screen/styled.ts";
import { capitalized } from "../../../core/text/wording.ts";
import { isCharacter } from "../../io/key_decoder.ts";
import { edited } from "../../io/line_editing.ts";
import { type Overlay, stepped } from "./overlay.ts";

export type FormPlan = {
  readonly title: string;
  readonly specs: OptionSpecs;
  readonly values: Options;
  readonly presets?: Readonly<Record<string, Options>>;
  /** The form stays open, so that what is refused can be corrected. */
  readonly submit: (values: Options) => void;
};

const WIDTH = 70;
/** The frame, the help and the space round the rows. */
const OTHER_ROWS = 6;

/** Edits any declared options. */
export class Form implements Overlay {
  readonly #plan: FormPlan;
  readonly #names: readonly string[];
  #values: Options;
  #cursor = 0;
  #preset = -1;
  /** The first character typed into a number replaces it. */
  #isFresh = true;

  constructor(plan: FormPlan) {
    this.#plan = plan;
    this.#names = Object.keys(offered(plan.specs)).filter((name) => !plan.specs[name].pageOnly);
    this.#values = plan.values;
  }

  get keys(): Hint[] {
    const presets = Object.keys(this.#plan.presets ?? {});
    const preset: Hint[] = presets.length > 0
      ? [["Tab", presets[(this.#preset + 1) % presets.length]]]
      : [];
    return [["↑↓", "move"], ["←→", "change"], ...preset, ["Enter", "go"], ["Esc", "back"]];
  }

  press(key: Key): Overlay | null {
    if (key === "escape") return null;
    const presets = Object.values(this.#plan.presets ?? {});
    const name = this.#names[this.#cursor];
    const spec = this.#plan.specs[name];
    if (key === "enter") this.#plan.submit(this.#values);
    else if (key === "tab" && presets.length > 0) {
      this.#preset = (this.#preset + 1) % presets.length;
      this.#values = { ...this.#values, ...presets[this.#preset] };
    } else {
      const replaced = this.#isFresh && spec.kind === "number" && /^[\d.]$/.test(key);
      this.#values = {
        ...this.#values,
        [name]: changed(spec, replaced ? "" : this.#values[name], key),
      };
      this.#cursor = stepped(this.#cursor, key, this.#names.length);
    }
    this.#isFresh = !isCharacter(key) && key !== "backspace";
    return this;
  }

  draw({ height }: Size): Line[] {
    const { specs, title } = this.#plan;
    const labelWidth = widest(this.#names.map((name) => specs[name].label));
    const rows = this.#names.map((name, at) => {
      const style = at === this.#cursor ? ACCENT : {};
      const label = fit(line(span(specs[name].label, style)), labelWidth + 2);
      const value = shown(specs[name], this.#values[name], at === this.#cursor);
      return line(span(at === this.#cursor ? "▸ " : "  ", style), label, span(value, style));
    });
    const helpText = capitalized(specs[this.#names[this.#cursor]].help);
    const [help, more = []] = wrap(helpText, WIDTH - 4, QUIET);
    const first = windowStart(this.#cursor, height - OTHER_ROWS, rows.length);
    const last = first + height - OTHER_ROWS;
    const edge = (hides: boolean, arrow: string): Line =>
      hides ? line(span(`  ${arrow} more`, QUIET)) : [];
    const window = [
      edge(first > 0, "↑"),
      ...rows.slice(first, last),
      edge(last < rows.length, "↓"),
    ];
    return box(title, [...window, help, more], WIDTH);
  }
}

function changed(spec: OptionSpec, value: OptionValue, key: Key): OptionValue {
  const step = key === "left" ? -1 : key === "right" || key === " " ? 1 : 0;
  const turned = (values: readonly OptionValue[]): OptionValue =>
    values.at((Math.max(0, values.indexOf(value)) + step) % values.length) ?? null;
  if (spec.kind === "switch") {
    return turned(spec.default === null ? [null, true, false] : [false, true]);
  }
  if (spec.kind === "choice") return turned(spec.choices.map((choice) => choice.value));
  if (spec.kind === "number" && step) {
    const moved = Number((Number(value) + step * (spec.step ?? 1)).toFixed(2));
    // A default below the range stands for "off".
    const least = step < 0 ? Math.min(spec.min, spec.default) : spec.min;
    return moved < spec.min ? least : Math.min(spec.max, moved);
  }
  if (spec.kind === "number" && isCharacter(key) && !/[\d.]/.test(key)) return value;
  const text = String(value ?? "");
  const { before, after } = edited({ before: text, after: "" }, key);
  return before + after === text ? value : before + after;
}

function shown(spec: OptionSpec, value: OptionValue, isCurrent: boolean): string {
  const arrows = (text: string): string => isCurrent ? `‹ ${text} ›` : `  ${text}`;
  if (spec.kind === "switch") return arrows(value === null ? "Usual" : value ? "Yes" : "No");
  if (spec.kind !== "choice" && spec.kind !== "number") {
    const text = spec.spoiler ? "•".repeat(String(value ?? "").length) : value ?? "";
    return `  ${text}${isCurrent ? "▏" : ""}`;
  }
  const choices = spec.kind === "choice" ? spec.choices : spec.named;
  const chosen = choices?.find((choice) => String(choice.value) === String(value));
  return arrows(chosen?.label ?? String(value));
}
