import { messageOf, type Result } from "../core/result.ts";
import { harmless } from "../terminal/io/output.ts";
import { Cancelled } from "../terminal/io/questioner.ts";

/** A wrong flag or impossible options. Any other error exits with 1. */
export class UsageError extends Error {}

export function orUsageError<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new UsageError(result.reason);
  return result.value;
}

export function orFailure<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}

/** Exiting runs the `unload` listeners, so the terminal is back before the message is printed. */
export function exitWith(error: unknown): never {
  if (error instanceof Cancelled) Deno.exit(0);
  addEventListener(
    "unload",
    () => console.error(messageOf(error).split("\n").map(harmless).join("\n")),
  );
  Deno.exit(error instanceof UsageError ? 2 : 1);
}

/** A player sees one sentence, never a stack trace. */
export function catchCrashes(): void {
  const crash = (event: Event, cause: unknown): void => {
    event.preventDefault();
    exitWith(
      `Parlor hit a fault (${messageOf(cause)}). Your moves are saved: use "parlor resume".`,
    );
  };
  addEventListener("error", (event) => crash(event, event.error));
  addEventListener("unhandledrejection", (event) => crash(event, event.reason));
}
