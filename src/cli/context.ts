import type { Command } from "commander";
import { gamesIn, type Listing, Parts } from "../core/catalog.ts";
import type { Game } from "../core/game.ts";
import { type Lazy, lazy } from "../core/lazy.ts";
import type { Presenter } from "../core/screen/presenter.ts";
import { Database } from "../storage/database.ts";
import { dataFolder, type Store, storeOn } from "../storage/store.ts";
import { tidyName } from "../table/people/names.ts";
import { type Lines, StdinLines } from "../terminal/io/line_reader.ts";
import { hasFullScreen } from "../terminal/io/output.ts";
import type { Flags } from "./flags.ts";

/** What the program is made of. */
export type Build = {
  readonly catalog: readonly Listing[];
  readonly version: string;
  /** The module that the program, and each of its worker threads, starts from. */
  readonly entry: string;
};

export type Program = Build & { readonly underTaskRunner: boolean };

/** What one run of a command has to work with. */
export type Context = Program & {
  readonly games: Parts<Game>;
  readonly presenters: Parts<Presenter>;
  readonly flags: Flags;
  readonly mode: "full screen" | "plain" | "json";
  readonly store: Lazy<Store>;
  readonly input: Lines;
  /** What was said about a word list, which the full screen would cover before it was read. */
  readonly notes?: readonly string[];
};

export function contextFor(program: Program, command: Command): Context {
  const flags: Flags = command.opts();
  const store = lazy(() => {
    const database = Database.open(dataFolder(flags.dataDir));
    addEventListener("unload", () => database.close());
    return storeOn(database);
  });
  const mode = flags.json ? "json" : flags.plain || !hasFullScreen() ? "plain" : "full screen";
  const games = gamesIn(program.catalog);
  const presenters = new Parts(program.catalog, ({ presenter }) => presenter());
  return { ...program, games, presenters, flags, mode, store, input: new StdinLines() };
}

/** The name given, which is then remembered; else the last one used; else the login name. */
export function playerName({ flags, store }: Context): string {
  const { settings } = store.get();
  if (flags.name?.trim()) settings.set("name", tidyName(flags.name));
  const login = ["USER", "LOGNAME", "USERNAME"].map((name) => Deno.env.get(name)).find(Boolean);
  return tidyName(flags.name?.trim() || settings.get("name") || login || "Player");
}
