// What this browser remembers. A private window may refuse storage, and play goes on without it.
import type { Options } from "../../src/core/options.ts";

export function recall(key: string): Options {
  try {
    return JSON.parse(localStorage.getItem(`parlor ${key}`) ?? "{}");
  } catch {
    return {};
  }
}

export function remember(key: string, changes: object): void {
  try {
    localStorage.setItem(`parlor ${key}`, JSON.stringify({ ...recall(key), ...changes }));
  } catch {
    // Nothing is lost but convenience.
  }
}
