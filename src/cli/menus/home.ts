// What `parlor` alone opens.
import { localDate } from "../../core/text/calendar.ts";
import type { HomeMessage } from "../../protocol/messages.ts";
import { nameKey } from "../../table/people/names.ts";
import type { Offer, Questioner } from "../../terminal/io/questioner.ts";
import { playersText } from "../../terminal/standing.ts";
import { play } from "../commands/play.ts";
import { replayMenu } from "../commands/replay.ts";
import { needsHost, resume } from "../commands/resume.ts";
import { scores } from "../commands/scores.ts";
import { stats } from "../commands/stats.ts";
import { type Context, playerName } from "../context.ts";
import { orFailure } from "../failure.ts";
import type { Flags } from "../flags.ts";
import { servicesFor } from "../services.ts";
import { dictionaryMenu } from "./dictionaries.ts";
import { questionerFor } from "./options.ts";
import { setUpGame, setUpParty } from "./set_up.ts";
import { todayMenu, todayText } from "./today.ts";

/** Gives "back" to be asked again. */
type Action = () => Promise<"back" | void>;
type Visit = {
  readonly context: Context;
  readonly questioner: Questioner;
  readonly home: HomeMessage;
};

const CONTINUES_SHOWN = 3;

export async function menu(context: Context): Promise<void> {
  const questioner = await questionerFor(context, "Parlor: game night");
  let outcome: "back" | void = "back";
  while (outcome === "back") {
    const query = { player: playerName(context), today: localDate(Date.now()) };
    const home = orFailure(await servicesFor(context, null).jobs.home(query));
    const offers = actions({ context, questioner, home });
    outcome = await (await questioner.choose("What would you like to do?", offers))();
  }
}

/** Scripts answer line mode by number, so there the first release's items keep their places. */
function actions(visit: Visit): Offer<Action>[] {
  const { context, questioner, home } = visit;
  const games = gameOffers(visit).map((offer) => ({ ...offer, label: `Play ${offer.label}` }));
  const going = continueOffers(visit);
  const today = { label: todayText(home), value: () => todayMenu(context, questioner, home) };
  const [series, others] = [seriesOffers(visit), othersOffers(visit)];
  const [tables, records] = [tableOffers(visit), recordOffers(visit)];
  const quit = { label: "Quit", value: () => Promise.resolve() };
  if (context.mode === "plain") {
    const newest = going.slice(0, 1).map((offer) => ({ ...offer, label: "Resume" }));
    return [games, newest, tables, records, quit, going, today, series, others].flat();
  }
  return [going, today, games, series, tables, records.toSpliced(2, 0, ...others), quit].flat();
}

function continueOffers({ context, questioner, home: { unfinished } }: Visit): Offer<Action>[] {
  const offer = (what: string, id?: string, hint?: string): Offer<Action> => {
    const host = needsHost(context, id);
    const label = `Continue ${what}${host ? " (hosts its table)" : ""}`;
    return { label, hint, value: () => resume(host ? withFlags(context, { host }) : context, id) };
  };
  const waits = context.store.get().tables.betweenRounds(unfinished[0]?.updatedAt ?? 0);
  const offers = [
    ...waits ? [offer("the series")] : [],
    ...unfinished.map(({ id, game, players, result, updatedAt }) => {
      const isOwn = nameKey(players.join()) === nameKey(playerName(context));
      const whose = isOwn ? "" : `, ${playersText(players, 2)}`;
      const title = context.games.about(game)?.title ?? game;
      return offer(`${title}${whose}: ${result ?? "unfinished"}`, id, localDate(updatedAt));
    }),
  ];
  if (offers.length <= CONTINUES_SHOWN) return offers;
  const older = offers.slice(CONTINUES_SHOWN - 1);
  const more = async (): ReturnType<Action> => (await questioner.choose("Which match?", older))();
  const label = `Continue one of ${older.length} older matches`;
  return [...offers.slice(0, CONTINUES_SHOWN - 1), { label, value: more }];
}

function gameOffers({ context, questioner }: Visit): Offer<Action>[] {
  return context.games.abouts.map((about) => (
    { label: about.title, hint: about.blurb, value: () => setUpGame(context, questioner, about) }
  ));
}

function seriesOffers({ context, questioner }: Visit): Offer<Action>[] {
  const lesson = async (): Promise<void> =>
    await (await import("../commands/lesson.ts")).lessonMenu(context, questioner);
  const party = async (): Promise<void> => {
    const host = context.flags.host ?? await questioner.choose("Who plays?", [
      { value: true, label: "Everyone on this network" },
      { value: false, label: "Only me" },
    ]);
    await setUpParty(withFlags(context, { host }), questioner);
  };
  return [
    { label: "Party", hint: "Short rounds of every game, with standings", value: party },
    { label: "Lesson", hint: "A word list, for a class or for practice", value: lesson },
  ];
}

function tableOffers(visit: Visit): Offer<Action>[] {
  const { context, questioner } = visit;
  const anyGame = { game: context.games.abouts[0].id, options: {} };
  const hosting = { ...visit, context: withFlags(context, { host: true }) };
  const host = async (): ReturnType<Action> =>
    (await questioner.choose("Which game first?", [
      ...gameOffers(hosting),
      ...seriesOffers(hosting),
    ]))();
  return [
    { label: "Host a table", value: host },
    { label: "Join a table", value: () => play(withFlags(context, { join: true }), anyGame) },
    { label: "Play in a browser", value: () => play(withFlags(context, { web: true }), anyGame) },
  ];
}

function recordOffers({ context, questioner }: Visit): Offer<Action>[] {
  return [
    { label: "Dictionaries", value: thenBack(() => dictionaryMenu(context, questioner)) },
    { label: "Statistics", value: thenBack(() => stats(context, {})) },
    { label: "High scores", value: thenBack(() => scores(context)) },
    { label: "Replays", value: thenBack(() => replayMenu(context, questioner)) },
  ];
}

function othersOffers({ context, questioner, home }: Visit): Offer<Action>[] {
  const names = home.names.filter((name) => nameKey(name) !== nameKey(playerName(context)));
  const show = async (): Promise<void> => {
    const name = await questioner.choose("Whose?", names.map((value) => ({ value, label: value })));
    await stats(withFlags(context, { name }), {});
  };
  return names.length > 0 ? [{ label: "Statistics for another name", value: thenBack(show) }] : [];
}

function thenBack(action: () => unknown): Action {
  return async () => {
    await action();
    return "back";
  };
}

function withFlags(context: Context, flags: Flags): Context {
  return { ...context, flags: { ...context.flags, ...flags } };
}
