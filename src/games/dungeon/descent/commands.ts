// A descent's commands: those of any dungeon, and some that name a place, as in "go C4".
import { ok, refuse, type Result } from "../../../core/result.ts";
import { type Command, parseCommand } from "../commands.ts";
import type { Grid } from "../grid.ts";
import type { Mark } from "../view_types.ts";
import { nameOf, placeNamed } from "./places.ts";

export type Order =
  | Command
  | { readonly verb: "descend" | "leave" }
  | { readonly verb: "travel" | "attack"; readonly at: number }
  | { readonly verb: "mark"; readonly at: number; readonly mark: Mark | null };

const USAGE = 'Type "explore", "go C4", "shoot C4", "mark C4 safe" or "move north".';
const PLACE = /^[a-z]\d+$/;

export function parseOrder(grid: Grid, typed: string): Result<Order> {
  const words = typed.trim().toLowerCase().split(/\s+/);
  const name = words.find((word) => PLACE.test(word));
  if (!name) return parseNameless(words.join(" "));
  const at = placeNamed(grid, name);
  if (at === null) {
    return refuse(`This level runs from A1 to ${nameOf(grid, grid.rows * grid.columns - 1)}.`);
  }
  const rest = words.filter((word) => word !== name).join(" ");
  if (/^(g|go|go to|m|move|travel|)$/.test(rest)) return ok({ verb: "travel", at });
  if (/^(s|shoot|shoot at)$/.test(rest)) return ok({ verb: "attack", at });
  if (/^(mark )?safe$/.test(rest)) return ok({ verb: "mark", at, mark: "safe" });
  if (/^(mark|(mark )?suspect)$/.test(rest)) return ok({ verb: "mark", at, mark: "suspect" });
  if (rest === "unmark") return ok({ verb: "mark", at, mark: null });
  return refuse(`That is not a command. ${USAGE}`);
}

function parseNameless(text: string): Result<Order> {
  if (/^(d|down|descend)$/.test(text)) return ok({ verb: "descend" });
  if (text === "leave") return ok({ verb: "leave" });
  const command = parseCommand(text);
  const hasVerb = parseCommand(text.split(" ")[0]).ok;
  return command.ok || hasVerb ? command : refuse(`That is not a command. ${USAGE}`);
}
