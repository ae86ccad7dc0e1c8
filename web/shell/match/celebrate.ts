// @ts-types="@types/canvas-confetti"
import confetti from "canvas-confetti";

/** The library's own instance starts a worker from a blob, which the page's policy forbids. */
export function celebrate(): void {
  const fire = confetti.create(undefined, {
    resize: true,
    useWorker: false,
    disableForReducedMotion: true,
  });
  const colors = ["#b0461c", "#e9b44c", "#3f7d4e", "#4f86b8"];
  fire({ particleCount: 130, spread: 90, origin: { y: 0.6 }, colors });
}
