import envPaths from "env-paths";
import type { Database } from "./database.ts";
import { SavedMatches } from "./matches.ts";
import { Records } from "./records.ts";
import { Settings } from "./settings.ts";
import { SavedTables } from "./tables.ts";

export type Store = {
  readonly database: Database;
  readonly matches: SavedMatches;
  readonly tables: SavedTables;
  readonly records: Records;
  readonly settings: Settings;
};

export function dataFolder(chosen: string | undefined): string {
  return chosen || Deno.env.get("PARLOR_DATA_DIR") || envPaths("parlor", { suffix: "" }).data;
}

export function storeOn(database: Database): Store {
  const matches = new SavedMatches(database);
  return {
    database,
    matches,
    tables: new SavedTables(database, matches),
    records: new Records(database),
    settings: new Settings(database),
  };
}
