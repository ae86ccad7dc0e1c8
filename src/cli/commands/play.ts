// Opens a new table, alone or for others.
import type { Plan } from "../../protocol/messages.ts";
import { listOf } from "../../core/text/wording.ts";
import { checkPlan } from "../../table/dealing.ts";
import type { Services } from "../../table/ports.ts";
import { newTable } from "../../table/state/state.ts";
import { Table } from "../../table/table.ts";
import { remark } from "../../terminal/io/output.ts";
import type { Context } from "../context.ts";
import { orUsageError, UsageError } from "../failure.ts";
import type { Flags } from "../flags.ts";
import { servicesFor } from "../services.ts";
import { sitAtOwnTable } from "../own_seat.ts";

const NEED_A_TABLE = [
  "port",
  "bind",
  "address",
  "seats",
  "watch",
  "password",
  "openBoards",
  "allowHost",
] as const;
/** Enough for any option that needs company. */
export const SEATS_TO_CHECK = 2;

export async function play(context: Context, plan: Plan): Promise<void> {
  const { flags } = context;
  const served = flags.host || flags.web;
  if (flags.join) return await (await import("./join.ts")).join(context);
  if (!served) refuseTableFlags(flags);
  const file = flags.words === undefined
    ? null
    : await (await import("../own_words.ts")).tableWords(flags.words, flags);
  const ownWords = file?.list ?? null;
  const standby = served ? await import("../standby/peers.ts") : null;
  const services = servicesFor(context, ownWords, standby?.peersFor(context, ownWords));
  const planNotes = await checkAhead(services, plan, flags);
  planNotes.forEach(remark);
  const noted = { ...context, notes: [...planNotes, ...file?.notes ?? []] };
  const { seats: startsAt, openBoards } = flags;
  const table = new Table(services, newTable({ plan, startsAt, openBoards, ...file?.launch }));
  if (served) await (await import("../serve.ts")).serve(noted, table);
  else await sitAtOwnTable(noted, table, { starts: true });
}

/** Refuses an impossible plan before any guest has come. Gives a lesson's notes on its list. */
async function checkAhead(
  services: Services,
  plan: Plan,
  flags: Flags,
): Promise<readonly string[]> {
  if (plan.series === "lesson") {
    return orUsageError(await services.jobs.lesson({ plan, seed: "", file: null })).notes;
  }
  if (flags.host || flags.web) {
    orUsageError(await checkPlan(services, plan, flags.seats ?? SEATS_TO_CHECK));
  }
  return [];
}

export function refuseTableFlags(flags: Flags): void {
  if (flags.standby) throw new UsageError("Add --join to use --standby.");
  const given = NEED_A_TABLE.filter((name) => flags[name] !== undefined)
    .map((name) => `--${name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}`);
  if (given.length > 0) throw new UsageError(`Add --host to use ${listOf(given)}.`);
}
