import { ok, refuse } from "../core/result.ts";
import type { Context } from "./context.ts";
import { questionerFor } from "./questions.ts";

/** Gives the address of a table to join. */
export async function findTable(context: Context): Promise<string> {
  const questioner = await questionerFor(context, "Join a table");
  return await questioner.ask(
    "The address that the host shows",
    "",
    (text) => text ? ok(text) : refuse("Type an address."),
  );
}
