// Plays a finished match back, on the whole screen or in sentences.
import { sceneOf, UNCONNECTED } from "../client/client_state.ts";
import { centre, wrap } from "../core/layout.ts";
import type { Options } from "../core/options.ts";
import type { Hint, Key, Size } from "../core/presenter.ts";
import { ACCENT } from "../core/styled.ts";
import type { Replay } from "../table/replay.ts";
import type { Display } from "./display.ts";
import { drawFrame } from "./full_screen/frame.ts";
import { onEndingSignal } from "./signals.ts";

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

export function narrateReplay(replay: Replay, step: number): string[] {
  const { caption, state } = replay.frame(step);
  const before = step === 0 ? null : replay.frame(step - 1).state.view;
  const news = replay.game.narrator.describe(sceneOf(state, {}), before);
  return state.status === "over" ? [...news, caption] : [caption, ...news];
}

export class ReplayScreen {
  readonly #replay: Replay;
  readonly #preferences: Options;
  readonly #display: Display;
  readonly #left = Promise.withResolvers<void>();
  #step = 0;
  #playing = false;

  constructor(replay: Replay, preferences: Options, display: Display) {
    this.#replay = replay;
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
    if (LEAVING_KEYS.includes(key)) return this.#left.resolve();
    if (key === "ctrl-z") this.#display.suspend();
    this.#playing = (key === " " || key === "enter") && !this.#playing;
    if (this.#playing && this.#step === this.#replay.frame(0).steps) this.#step = 0;
    this.#go(STEPS[key] ?? 0);
  }

  #go(by: number): void {
    const { step, steps, caption, state } = this.#replay.frame(this.#step + by);
    const { screen, about } = this.#replay.game;
    const { size } = this.#display;
    this.#step = step;
    this.#playing &&= step < steps;
    const frame = {
      known: { ...UNCONNECTED, state },
      title: `${about.title} replay, move ${step} of ${steps}`,
      stage: (room: Size) => screen.draw(screen.blank, sceneOf(state, this.#preferences), room),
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
