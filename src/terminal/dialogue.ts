import type { Reading } from "../core/screen/presenter.ts";
import type { Playing } from "./shell.ts";

/** Gathers a typed move that the game asks more about, such as "Which way?". */
export class Dialogue {
  #open: { answers: readonly string[]; question: string } | null = null;

  get question(): string | null {
    return this.#open?.question ?? null;
  }

  read(playing: Playing | null, typed: string): Reading {
    const answers = [...this.#open?.answers ?? [], typed];
    const live = playing?.scene.over ? null : playing;
    const reading = live?.narrator.read?.(live.scene, answers) ?? { command: typed };
    this.#open = "ask" in reading ? { answers, question: reading.ask } : null;
    return reading;
  }

  drop(): void {
    this.#open = null;
  }
}
