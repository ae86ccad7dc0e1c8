// What this browser remembers. Where storage is refused, the tab's own history entry stands in.
import type { Options } from "../../src/core/options.ts";

export function recall(key: string): Options {
  try {
    return history.state?.[key] ?? JSON.parse(localStorage.getItem(`parlor ${key}`) ?? "{}");
  } catch {
    return {};
  }
}

export function remember(key: string, changes: object): void {
  const value = { ...recall(key), ...changes };
  try {
    localStorage.setItem(`parlor ${key}`, JSON.stringify(value));
  } catch {
    history.replaceState({ ...history.state, [key]: value }, "");
  }
}
