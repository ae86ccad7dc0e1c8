import { knockOverSocket } from "../../client/following.ts";
import type { WordList } from "../../games/shared/entries.ts";
import type { Peers } from "../../table/ports.ts";
import { BEAT_MS, PATIENCE_BEATS } from "../../table/standby/copy.ts";
import type { Context } from "../context.ts";
import { packer } from "./words.ts";

/** What a table that is served needs in order to have a standby. */
export function peersFor({ store }: Context, ownWords: WordList | null): Peers {
  return { knock: knockOverSocket, beatMs: beatMs(), wordsFor: packer(store.get(), ownWords) };
}

/** On a very slow network, a host and its standby can be told to bear with a longer silence. */
export function beatMs(): number {
  const patienceMs = Number(Deno.env.get("PARLOR_STANDBY_PATIENCE_MS"));
  return patienceMs > 0 ? patienceMs / PATIENCE_BEATS : BEAT_MS;
}
