// Short tunes, synthesised. A browser allows sound only after a tap, which is also good manners.
import { createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";

/** Semitones above the A of 440 Hz. */
const TUNES = {
  arrive: [3, 10],
  tick: [7],
  start: [3, 7, 15],
  finish: [10, 15, 19],
  result: [10, 7, 3, 7],
  fanfare: [-2, 3, 7, 10, 10, 7, 10, 15, 15, 15],
};
const BEAT_SECONDS = 0.11;

/** Null while sound is off. */
export const Speaker = createContext<AudioContext | null>(null);

/** Plays when a component appears, and whenever `cue` changes, unless it is 0 or false. */
export function useTune(tune: keyof typeof TUNES, cue: number | boolean = true): void {
  const speaker = useContext(Speaker);
  useEffect(() => {
    if (speaker && cue) play(speaker, tune);
  }, [cue]);
}

export function play(speaker: AudioContext, tune: keyof typeof TUNES): void {
  TUNES[tune].forEach((semitones, beat) => {
    const start = speaker.currentTime + beat * BEAT_SECONDS;
    const frequency = 440 * 2 ** (semitones / 12);
    const note = new OscillatorNode(speaker, { type: "triangle", frequency });
    const volume = new GainNode(speaker);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.4);
    note.connect(volume).connect(speaker.destination);
    note.start(start);
    note.stop(start + 0.4);
  });
}
