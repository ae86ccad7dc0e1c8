import type { Operation } from "fast-json-patch";
import { remembered } from "../../core/lazy.ts";
import type {
  HostMessage,
  PatchMessage,
  Snapshot,
  SnapshotMessage,
} from "../../protocol/messages.ts";
import { patchBetween } from "../../protocol/patches.ts";
import { wholeState, wholeTable } from "../../protocol/whole_messages.ts";

type Shared = Omit<Snapshot, "own">;
type Own = Snapshot["own"];

/** What changed for everyone in one broadcast. Viewers who are sent the same get the same object. */
export class Update {
  readonly #shared: Shared;
  readonly #patch: PatchMessage;
  readonly #changed: { readonly state: boolean; readonly table: boolean };
  readonly #wholeState = remembered((own: Own) =>
    wholeState({ ...this.#shared, own }, this.#patch.now)
  );
  readonly #wholeTable = remembered((table: Shared["table"]) => wholeTable(table, this.#patch.now));
  readonly #withOwn = remembered((ops: readonly Operation[]) => ({
    ...this.#patch,
    ops: [...this.#patch.ops, ...ops],
  }));
  #lastWhole: { before: Own | null; own: Own; messages: HostMessage[] } | null = null;

  constructor(before: Update | null, shared: Shared, now: number) {
    const ops = before ? changesBetween(before.#shared, shared) : [];
    const touches = (part: string): boolean => ops.some(({ path }) => path.startsWith(part));
    this.#shared = shared;
    this.#patch = { type: "patch", n: (before?.n ?? 0) + Number(ops.length > 0), now, ops };
    this.#changed = { state: touches("/state"), table: touches("/table") };
  }

  get n(): number {
    return this.#patch.n;
  }

  snapshot(own: Own): SnapshotMessage {
    return { type: "snapshot", n: this.n, now: this.#patch.now, ...this.#shared, own };
  }

  /** For protocol 2. Null when this viewer has nothing to learn. */
  patchFor(before: Own, own: Own): PatchMessage | SnapshotMessage | null {
    const ops = ownChanges(before, own);
    if (this.#patch.ops.length === 0) return ops.length > 0 ? this.snapshot(own) : null;
    return ops.length > 0 ? this.#withOwn(ops) : this.#patch;
  }

  /** For protocol 1. With no `before`, both messages. Spectators come in runs that get the same. */
  wholeFor(before: Own | null, own: Own): readonly HostMessage[] {
    if (this.#lastWhole?.before !== before || this.#lastWhole.own !== own) {
      this.#lastWhole = { before, own, messages: this.#wholeMessages(before, own) };
    }
    return this.#lastWhole.messages;
  }

  #wholeMessages(before: Own | null, own: Own): HostMessage[] {
    // A hint unranks a match, and is answered by one message and no state.
    const hasNews = !before || this.#changed.state ||
      ownChanges(before, own).some(({ path }) => path !== "/own/ranked");
    return [
      ...hasNews ? [this.#wholeState(own)] : [],
      ...!before || this.#changed.table ? [this.#wholeTable(this.#shared.table)] : [],
    ];
  }
}

const NO_CHANGES: readonly Operation[] = [];

const ownPatch = remembered((before: Own, own: Own) => patchBetween({ own: before }, { own }));

/** Most moves change one viewer's own part, so the rest are told apart without a search. */
function ownChanges(before: Own, own: Own): readonly Operation[] {
  const isSame = before.view?.value === own.view?.value && before.seat === own.seat &&
    before.following === own.following && before.ranked === own.ranked &&
    before.ending === own.ending;
  return isSame ? NO_CHANGES : ownPatch(before, own);
}

/** A new match has little in common with the last, and its end shows all that was hidden. Both go whole. */
function changesBetween(before: Shared, after: Shared): Operation[] {
  const goesOn = before.state.match === after.state.match &&
    before.state.status === after.state.status;
  if (goesOn) return patchBetween(before, after);
  const rest = patchBetween(before, { ...after, state: before.state });
  return [{ op: "replace", path: "/state", value: after.state }, ...rest];
}
