// A table's state as rows. Its large parts have rows of their own, written only when they change.
import type { Move } from "../core/game.ts";
import { randomHex } from "../core/random.ts";
import { DONE, refuse, type Result } from "../core/result.ts";
import type { History, Listed, Save, SavedTable, TableStore } from "../table/ports.ts";
import type { Series } from "../table/series/series.ts";
import type { Deal, Effect, Match, TableState } from "../table/state/state.ts";
import type { Database } from "./database.ts";
import type { SavedMatches } from "./matches.ts";
import { readMembers, writeMembers } from "./members.ts";
import { insertRecord } from "./records.ts";

type Body = Omit<TableState, "members" | "receipts" | "series" | "match"> & {
  readonly series: string | null;
  readonly match: (Omit<Match, keyof Deal | "state"> & { readonly id: string }) | null;
};

/** What this process last read or wrote of a table, and the ids that its copies are stored under. */
type Known = {
  readonly state: TableState | null;
  readonly copies: Readonly<Record<string, string>>;
};

export class SavedTables implements TableStore {
  readonly #database: Database;
  readonly #matches: SavedMatches;
  readonly #known = new Map<string, Known>();

  constructor(database: Database, matches: SavedMatches) {
    this.#database = database;
    this.#matches = matches;
  }

  save(save: Save): Result<void> | "busy" {
    const known = this.#known.get(save.state.id) ?? { state: null, copies: {} };
    const written = this.#database.tryWrite(() =>
      isOvertaken(this.#database, known) ? this.#writeCopy(save, known) : this.#write(save, known)
    );
    if (written === "busy") return written;
    if (!written.ok) return refuse(`${written.reason} You can play on, unsaved.`);
    this.#known.set(save.state.id, written.value);
    return DONE;
  }

  table(id: string): SavedTable | null {
    const body = this.#body<Body>("tables WHERE id = ?", id);
    if (!body) return null;
    const { match, unapplied } = matchOf(this.#matches, body);
    const series = this.#body<Series>("series WHERE id = ?", body.series ?? "");
    const state = { ...body, ...readMembers(this.#database, id), series, match };
    this.#known.set(id, { state, copies: {} });
    return { state, unapplied };
  }

  movesOf(table: string, match: string): Effect[] {
    const moves = this.#matches.match(this.#known.get(table)?.copies[match] ?? match)?.moves ?? [];
    return moves.map((move, number) => ({ type: "moved", match, number, move }));
  }

  /** If this computer has the same table with other moves, the newcomer is saved under new ids. */
  adopt({ id, series, match }: TableState, { effects }: History): void {
    const moved = effects.filter((effect) => effect.type === "moved");
    const theirs = new Map(moved.map((each) => [`${each.match} ${each.number}`, each.move]));
    const matches = new Set([...moved.map((each) => each.match), ...match ? [match.id] : []]);
    const parted = [...matches].filter((each) =>
      this.#matches.match(each)?.moves.some((move, number) =>
        JSON.stringify(move) !== JSON.stringify(theirs.get(`${each} ${number}`))
      )
    );
    const last = this.#body<Body>("tables WHERE id = ?", id)?.match;
    const hasForked = parted.length > 0 || (!!last && !matches.has(last.id));
    const forked = hasForked ? [id, ...series ? [series.id] : [], ...parted] : [];
    const copies = Object.fromEntries(forked.map((each) => [each, randomHex(5)]));
    this.#known.set(id, { state: null, copies });
  }

  /** The newest table that was hosted or has an unfinished match. */
  newestToHost(): string | null {
    return this.#newest("hosted OR id IN (SELECT table_id FROM matches WHERE NOT over)");
  }

  /** The newest table that was hosted, of those whose id starts so. */
  newestHosted(idStart: string = ""): string | null {
    return this.#newest("hosted AND instr(id, ?) = 1", idStart);
  }

  /** The newest table, of those saved after `since`, that waits for the next round of a series. */
  betweenRounds(since: number): string | null {
    const waits = "SELECT table_id FROM series WHERE played < json_array_length(body, '$.rounds')";
    return this.#newest(`updated_at > ? AND id IN (${waits})`, since);
  }

  finishedAt(table: string): Listed[] {
    return this.#matches.finishedAt(this.#known.get(table)?.copies[table] ?? table);
  }

  seriesAt(table: string): Series | null {
    return this.#body(
      "series WHERE played AND table_id = ? ORDER BY updated_at DESC, rowid DESC",
      table,
    );
  }

  /** The newest with a result, of those whose id starts so. */
  series(idStart: string = ""): Series | null {
    return this.#body(
      "series WHERE played AND instr(id, ?) = 1 ORDER BY updated_at DESC, rowid DESC",
      idStart,
    );
  }

  #body<Value>(from: string, key: string): Value | null {
    const row = this.#database.first<{ body: string }>(`SELECT body FROM ${from} LIMIT 1`, key);
    return row ? this.#database.parse<Value>(row.body) : null;
  }

  #newest(condition: string, ...values: (string | number)[]): string | null {
    const sql =
      `SELECT id FROM tables WHERE ${condition} ORDER BY updated_at DESC, rowid DESC LIMIT 1`;
    return this.#database.first<{ id: string }>(sql, ...values)?.id ?? null;
  }

  /** Another process has played on at this table. Once we play too, ours is saved under new ids. */
  #writeCopy(save: Save, known: Known): Known {
    const { state, effects } = save;
    const moved = effects.flatMap((effect) => effect.type === "moved" ? effect.match : []);
    if (moved.length === 0 && state.round === known.state?.round) return known;
    const last = known.state?.match;
    const forked = [state.id, state.series?.id, last && moved.includes(last.id) && last.id];
    const copies = Object.fromEntries(forked.flatMap((id) => id ? [[id, randomHex(5)]] : []));
    if (last && copies[last.id]) {
      this.#matches.copyMoves(known.copies[last.id] ?? last.id, copies[last.id], last.moves);
    }
    const kept = effects.filter(({ type }) => type !== "discarded");
    return this.#write({ ...save, effects: kept }, { state: null, copies });
  }

  #write(save: Save, known: Known): Known {
    const { state, records, at } = save;
    const stored = (id: string): string => known.copies[id] ?? id;
    const table = stored(state.id);
    this.#writeMatches(save, known.state?.match ?? null, stored);
    for (const series of changedSeries(save, known.state)) {
      const id = stored(series.id);
      const row = [id, table, series.results.length, at, JSON.stringify({ ...series, id })];
      this.#database.run("REPLACE INTO series VALUES (?, ?, ?, ?, ?)", ...row);
    }
    writeMembers(this.#database, table, state, known.state);
    for (const record of records) {
      insertRecord(this.#database, { ...record, match: stored(record.match) });
    }
    this.#database.run(
      "INSERT INTO tables VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET (body, hosted, updated_at) = (?2, ?3, ?4)",
      table,
      JSON.stringify(bodyOf(state, stored)),
      Number(state.launch.hosting !== null),
      at,
    );
    return { ...known, state };
  }

  #writeMatches(
    { state, effects, at }: Save,
    before: Match | null,
    stored: (id: string) => string,
  ): void {
    const written = { table: stored(state.id), now: state.now, at };
    const write = (match: Match): void => {
      const earlier = before?.id === match.id ? before : null;
      this.#matches.write(stored(match.id), match, earlier, written);
    };
    for (const effect of effects) {
      if (effect.type === "moved") {
        this.#matches.writeMove(stored(effect.match), effect.number, effect.move);
      }
      if (effect.type === "ended" && effect.match !== state.match) write(effect.match);
      if (effect.type === "discarded") this.#matches.discard(stored(effect.match));
    }
    if (state.match && (state.match.endedAt === null || state.match !== before)) write(state.match);
  }
}

/** Whether another process has played on at this table. */
function isOvertaken(database: Database, { state, copies }: Known): boolean {
  const stored = state && database.first<{ round: number; moves: number | null }>(
    "SELECT body ->> '$.round' AS round, body ->> '$.match.moves' AS moves FROM tables WHERE id = ?",
    copies[state.id] ?? state.id,
  );
  return !!stored &&
    (stored.round !== state.round || stored.moves !== (state.match?.moves ?? null));
}

/** Oldest first, with any that came and went between two saves. */
function changedSeries(
  { state: { series }, effects }: Save,
  before: TableState | null,
): Set<Series> {
  const settled = effects.flatMap((effect) => effect.type === "standings" ? effect.series : []);
  return new Set([...settled, ...series && series !== before?.series ? [series] : []]);
}

function bodyOf(
  { members: _members, receipts: _receipts, series, match, ...rest }: TableState,
  stored: (id: string) => string,
): Body {
  const body = { ...rest, id: stored(rest.id), series: series && stored(series.id), match: null };
  if (!match) return body;
  const { id, moves, plays, actedAt, unrankedSeats, repeat, startedAt, endedAt } = match;
  const progress = { moves, plays, actedAt, unrankedSeats, repeat, startedAt, endedAt };
  return { ...body, match: { ...progress, id: stored(id) } };
}

function matchOf(
  matches: SavedMatches,
  body: Body,
): { match: Match | null; unapplied: readonly Move[] } {
  const saved = body.match && matches.match(body.match.id);
  if (!saved || !body.match) return { match: null, unapplied: [] };
  const { snapshot, moves, ...deal } = saved;
  const match = { ...deal, ...body.match, state: snapshot.state };
  return { match, unapplied: moves.slice(snapshot.moves) };
}
