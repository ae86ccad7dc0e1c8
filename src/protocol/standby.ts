// The messages of a standby, as in docs/standby.md. Its door is the port that it keeps open, a knock
// asks there whether the table has moved, and its line is its socket to the host.
import * as v from "valibot";
import { Count } from "../core/schemas.ts";

/** Guests are sent there, so it can be nothing but the root of a plain site. */
const Url = v.pipe(
  v.string(),
  v.check((text) => text.startsWith("http://") && URL.parse(text)?.origin === text),
);

/** "Has the table moved on since this epoch?" With `lostHost`, it also asks the standby to act. */
export const KnockSchema = v.object({ key: v.string(), epoch: Count, lostHost: v.boolean() });

/** The first frame from a would-be standby. `token` is that of its place at the table. */
export const OfferSchema = v.object({
  token: v.string(),
  url: Url,
  /** Whether it listens on every address that it has, so that `url` is only its best guess. */
  anyAddress: v.boolean(),
});

/** Every later frame: how far its copy has got, or that it is leaving for good. */
export const ReplySchema = v.variant("type", [
  v.object({ type: v.literal("has"), revision: Count, beat: Count }),
  v.object({ type: v.literal("bye") }),
]);

export type Knock = v.InferOutput<typeof KnockSchema>;
export type Offer = v.InferOutput<typeof OfferSchema>;
export type Reply = v.InferOutput<typeof ReplySchema>;

/** Where a table is served now. A door says only the epoch, so it can send nobody elsewhere. */
export type Place = { readonly url: string; readonly epoch: number };

/** Gives null if nobody answers, or the table has not moved. */
export type Knocker = (url: string, knock: Knock) => Promise<Place | null>;

export type Line<Message> = { send(message: Message): void; close(): void };
export type LineListener<Message> = {
  readonly message: (message: Message) => void;
  readonly lost: () => void;
};
