import type { Table } from "../../table/table.ts";
import { remark } from "../../terminal/io/output.ts";
import { Cancelled } from "../../terminal/io/questioner.ts";
import type { Context } from "../context.ts";
import { questionerFor } from "../menus/options.ts";

/** For a host that is quitting. Where nobody can be asked, the others get to play on. */
export async function offerHandover(
  context: Context,
  table: Table,
  canAsk: boolean,
): Promise<void> {
  const { name, url } = table.summary.standby ?? {};
  if (canAsk && context.mode !== "json" && !await confirms(context, `${name}`)) return;
  const handed = await table.succession.handOver();
  remark(handed.ok ? `${name} now hosts the table, at ${url}` : handed.reason);
}

async function confirms(context: Context, name: string): Promise<boolean> {
  const questioner = await questionerFor(context, "Before you go");
  return await questioner.choose(`${name} is standing by. What becomes of the table?`, [
    { value: true, label: `Hand it to ${name}`, hint: "everyone plays on" },
    { value: false, label: "Close it for everyone" },
  ]).catch((error) => error instanceof Cancelled || Promise.reject(error));
}
