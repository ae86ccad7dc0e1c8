import type { Command } from "commander";
import type { Game, Listing } from "../core/game.ts";
import { type Lazy, lazy } from "../core/lazy.ts";
import { Database } from "../storage/database.ts";
import { dataFolder, type Store, storeOn } from "../storage/store.ts";
import { tidyName } from "../table/names.ts";
import { type Lines, StdinLines } from "../terminal/line_reader.ts";
import { hasFullScreen } from "../terminal/output.ts";
import type { Flags } from "./flags.ts";
import type { Loader } from "./loader.ts";

/** What the program is made of. */
export type Parts = {
  readonly catalog: readonly Listing[];
  readonly version: string;
  /** The module that the program, and each of its worker threads, starts from. */
  readonly entry: string;
};

export type Program = Parts & { readonly loader: Loader; readonly underTaskRunner: boolean };

/** What one run of a command has to work with. */
export type Context = Program & {
  readonly games: readonly Game[];
  readonly flags: Flags;
  readonly mode: "full screen" | "plain" | "json";
  readonly store: Lazy<Store>;
  readonly input: Lines;
};

export type ContextOf = (command: Command) => Context;

export function contextFor(program: Program, flags: Flags): Context {
  const store = lazy(() => {
    const database = Database.open(dataFolder(flags.dataDir));
    addEventListener("unload", () => database.close());
    return storeOn(database);
  });
  const mode = flags.json ? "json" : flags.plain || !hasFullScreen() ? "plain" : "full screen";
  return { ...program, games: program.loader.games, flags, mode, store, input: new StdinLines() };
}

/** The name given, which is then remembered; else the last one used; else the login name. */
export function playerName({ flags, store }: Context): string {
  const { settings } = store.get();
  if (flags.name?.trim()) settings.set("name", tidyName(flags.name));
  const login = ["USER", "LOGNAME", "USERNAME"].map((name) => Deno.env.get(name)).find(Boolean);
  return tidyName(flags.name?.trim() || settings.get("name") || login || "Player");
}
