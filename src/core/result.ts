export type Refusal = { readonly ok: false; readonly reason: string };
export type Result<Value> = { readonly ok: true; readonly value: Value } | Refusal;

export const DONE: Result<void> = { ok: true, value: undefined };

export function ok<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

/** `reason` is shown to a player: it says what happened and what to do next. */
export function refuse(reason: string): Refusal {
  return { ok: false, reason };
}

/** Without the number and the name of a failed system call, which tell a player nothing. */
export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.replace(
    / \(os error \d+\)(?:: \w+ '(.*)')?/,
    (_, path) => path ? `: ${path}` : "",
  );
}
