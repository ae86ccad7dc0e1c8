// `--join` with no address: looks on the network, and asks which table.
import { ok } from "../../core/result.ts";
import { count } from "../../core/text/wording.ts";
import { rankAddresses } from "../../server/addresses.ts";
import { findTables, type FoundTable } from "../../server/discovery.ts";
import { print, printJson } from "../../terminal/io/output.ts";
import type { Questioner } from "../../terminal/io/questioner.ts";
import { type Address, parseAddress } from "../address.ts";
import type { Context } from "../context.ts";
import { questionerFor } from "./options.ts";

const NONE_FOUND = "No table was found. There may be none, or this network may block the search.";

export async function findTable(context: Context): Promise<Address> {
  if (context.mode !== "json") print("Looking for tables on your network…");
  const ownAddresses = rankAddresses(Deno.networkInterfaces()).map(({ address }) => address);
  const tables = await findTables(ownAddresses);
  if (context.mode === "json") return onlyTable(tables);
  if (tables.length === 0) print(NONE_FOUND);
  const questioner = await questionerFor(context, "Join a table");
  const table = tables.length > 0 ? await chooseTable(context, questioner, tables) : null;
  if (!table) return await questioner.ask("The address that the host shows", "", parseAddress);
  if (!table.locked || context.flags.password) return { host: table.host };
  const password = await questioner.ask("Its password (none, if you have a seat there)", "", ok);
  return { host: table.host, password };
}

/** A script is never asked. It is told what there is, and joins if there is no choice to make. */
function onlyTable(tables: readonly FoundTable[]): Address {
  for (const table of tables) printJson({ type: "found", ...table });
  if (tables.length === 1) return { host: tables[0].host };
  const problem = tables.length === 0 ? NONE_FOUND : `${tables.length} tables were found.`;
  throw new Error(`${problem} Give an address: parlor --join ADDRESS`);
}

function chooseTable(
  { games }: Context,
  questioner: Questioner,
  tables: readonly FoundTable[],
): Promise<FoundTable | null> {
  const offers = tables.map((table) => {
    const { game, owner, players, names, locked, host } = table;
    const title = games.about(game)?.title ?? game;
    const company = `${count(players, "player")}${names ? `: ${names}` : ""}`;
    const label = `${title} at ${owner}'s table, ${company}${locked ? ", with a password" : ""}`;
    return { label, hint: host, value: table };
  });
  return questioner.choose<FoundTable | null>("Which table?", [
    ...offers,
    { label: "Another address", value: null },
  ]);
}
