import type { Key, Size } from "../../core/screen/presenter.ts";
import type { Result } from "../../core/result.ts";
import type { Line } from "../../core/screen/styled.ts";

export type DisplayEvents = {
  readonly key: (key: Key) => void;
  readonly resize: () => void;
  readonly hangUp: () => void;
};

/** A whole screen with a keyboard. Tests hand the full-screen shell one of their own. */
export interface Display {
  readonly size: Size;
  open(events: DisplayEvents): void;
  show(lines: readonly Line[]): void;
  copy(text: string): void;
  /** Returns after the user's `fg`. */
  suspend(): Result<void>;
  close(): void;
}
