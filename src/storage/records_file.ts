// The file that carries scores and statistics to another machine.
import * as v from "valibot";
import type { Json } from "../core/json.ts";
import { plainText } from "../core/text/plain_text.ts";
import type { PlayerRecord } from "../core/records.ts";
import { ok, refuse, type Result } from "../core/result.ts";
import { Count } from "../core/schemas.ts";

const FORMAT = "parlor-records";
const VERSION = 1;

const Text = v.pipe(v.string(), v.nonEmpty(), v.check((text) => text === plainText(text)));
const Finite = v.pipe(v.number(), v.finite());

const RecordSchema = v.object({
  match: Text,
  seat: Count,
  game: Text,
  player: Text,
  won: v.boolean(),
  share: v.optional(
    v.pipe(v.string(), v.transform((text) => text.split("\n").map(plainText).join("\n"))),
  ),
  endedAt: Count,
  date: v.pipe(v.string(), v.isoDate()),
  category: Text,
  score: v.nullable(v.object({ label: Text, order: v.tuple([Finite, Finite]) })),
  once: v.nullable(Text),
  detail: v.custom<Json>((detail) => detail !== undefined),
});

const EnvelopeSchema = v.object({
  format: v.literal(FORMAT),
  version: Count,
  records: v.array(v.unknown()),
});

export function makeRecordsFile(records: readonly PlayerRecord[]): string {
  const lines = records.map((record) => `  ${JSON.stringify(record)}`).join(",\n");
  return `{"format":"${FORMAT}","version":${VERSION},"records":[\n${lines}\n]}\n`;
}

/** `fitsItsGame` checks what only a record's own game can. One bad record refuses the whole file. */
export function parseRecordsFile(
  text: string,
  fitsItsGame: (record: PlayerRecord) => boolean,
): Result<PlayerRecord[]> {
  const file = v.safeParse(v.pipe(v.string(), v.parseJson(), EnvelopeSchema), text.trimStart());
  if (!file.success) return refuse("it is not a file from parlor stats --export");
  if (file.output.version > VERSION) return refuse("it is from a newer Parlor");
  const records = file.output.records.map((each) => {
    const record = v.safeParse(RecordSchema, each);
    return record.success && fitsItsGame(record.output) ? record.output : null;
  });
  const bad = records.indexOf(null);
  return bad === -1
    ? ok(records.filter((record) => record !== null))
    : refuse(`record ${bad + 1} is damaged`);
}
