// Plays a finished match back, on the whole screen or in sentences.
import { sceneOf, UNCONNECTED } from "../../client/client_state.ts";
import type { Options } from "../../core/options.ts";
import { centre, wrap } from "../../core/screen/layout.ts";
import type { Hint, Key, Presenter, Size } from "../../core/screen/presenter.ts";
import { ACCENT, type Line } from "../../core/screen/styled.ts";
import type { Replay } from "../../table/history/replay.ts";
import type { Display } from "../io/display.ts";
import { latinKey } from "../io/layouts.ts";
import { onEndingSignal } from "../io/signals.ts";
import { drawFrame } from "./frame.ts";

const AUTOPLAY_MS = 600;
const STEPS: Readonly<Record<Key, number>> = {
  left: -1,
  right: 1,
  up: -10,
  down: 10,
  pageup: -10,
  pagedown: 10,
  home: -Infinity,
  end: Infinity,
};
const LEAVING_KEYS = ["q", "escape", "ctrl-c", "ctrl-d"];

export type Film = Presenter & { readonly replay: Replay; readonly title: string };

export function narrateReplay({ replay, narrator }: Film, step: number): string[] {
  const { caption, state } = replay.frame(step);
  const earlier = step === 0 ? null : replay.frame(step - 1).state;
  const before = earlier?.following === state.following ? earlier.view : null;
  const news = narrator.describe(sceneOf(state, {}), before);
  return state.status === "over" ? [...news, caption] : [caption, ...news];
}

export class ReplayScreen {
  readonly #film: Film;
  readonly #preferences: Options;
  readonly #display: Display;
  readonly #left = Promise.withResolvers<void>();
  #step = 0;
  #playing = false;

  constructor(film: Film, preferences: Options, display: Display) {
    this.#film = film;
    this.#preferences = preferences;
    this.#display = display;
  }

  async run(): Promise<void> {
    const leave = this.#left.resolve;
    const stopSignals = onEndingSignal(leave);
    const autoplay = setInterval(() => this.#playing && this.#go(1), AUTOPLAY_MS);
    this.#display.open({
      key: (key) => this.#press(key),
      resize: () => this.#go(0),
      hangUp: leave,
    });
    this.#go(0);
    await this.#left.promise;
    clearInterval(autoplay);
    stopSignals();
    this.#display.close();
  }

  #press(key: Key): void {
    if (LEAVING_KEYS.includes(latinKey(key))) return this.#left.resolve();
    if (key === "ctrl-z") this.#display.suspend();
    this.#playing = (key === " " || key === "enter") && !this.#playing;
    if (this.#playing && this.#step === this.#film.replay.frame(0).steps) this.#step = 0;
    this.#go(STEPS[key] ?? 0);
  }

  #go(by: number): void {
    const { step, steps, caption, state } = this.#film.replay.frame(this.#step + by);
    const { screen, title } = this.#film;
    const { size } = this.#display;
    this.#step = step;
    this.#playing &&= step < steps;
    const draw = (room: Size): Line[] =>
      screen.draw(screen.blank, sceneOf(state, this.#preferences), room);
    const frame = {
      known: { ...UNCONNECTED, state },
      title: `${title} replay, move ${step} of ${steps}`,
      stage: { name: "board", draw } as const,
      covered: true,
      message: wrap(caption, size.width, ACCENT).map((each) => centre(each, size.width)),
      keys: () => this.#keys(),
    };
    this.#display.show(drawFrame(frame, size, UNCONNECTED.stateAt));
  }

  #keys(): Hint[] {
    return [
      ["Space", this.#playing ? "pause" : "play"],
      ["←→", "step"],
      ["↑↓", "ten steps"],
      ["Home", "rewind"],
      ["End", "result"],
      ["Esc", "leave"],
    ];
  }
}
