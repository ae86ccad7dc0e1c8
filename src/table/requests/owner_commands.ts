// What only the owner may ask the table to do. Everyone else is told of each act.
import { stillValid } from "../../core/options.ts";
import { findAbout } from "../../core/catalog.ts";
import { DONE, ok, refuse, type Result } from "../../core/result.ts";
import { count } from "../../core/text/wording.ts";
import type { Plan } from "../../protocol/messages.ts";
import type { HouseRules, RequestOf } from "../../protocol/requests.ts";
import { restartCommand, startCommand } from "../dealing.ts";
import { REMOVED, tell } from "../people/audience.ts";
import { tidyName } from "../people/names.ts";
import { switchCommand, withEarlierTries } from "../resuming.ts";
import type { Command } from "../state/step.ts";
import { isTaught, missedLesson } from "../series/lesson.ts";
import { isRunning, teamNamed, TEAMS } from "../series/series.ts";
import { ALREADY_ENDED } from "../state/match.ts";
import { liveMatch, memberOf, type Person } from "../state/state.ts";
import type { Answer, Context, Handlers } from "./context.ts";
import { STANDBY_COMMANDS } from "./standby_commands.ts";

const NOBODY = refuse("Nobody here has that name.");
const ROUND_BEGAN = refuse("The next round has just begun. Start again to end the series.");

const RULE_NEWS: { [Rule in keyof HouseRules]: (value: HouseRules[Rule]) => string } = {
  openBoards: (open) => `Boards are now ${open ? "open" : "closed"} to spectators.`,
  graceSeconds: (seconds) => `A race now ends ${count(seconds, "second")} after its first solve.`,
  chat: (who) => who === "nobody" ? "The owner turned chat off." : `Chat is now for ${who}.`,
  locked: (locked) => `The table is now ${locked ? "locked against" : "open to"} newcomers.`,
  screenNames: (screened) => `Names are ${screened ? "now" : "no longer"} screened.`,
};

export const OWNER_COMMANDS = {
  ...STANDBY_COMMANDS,
  start,
  async resume(context, { match }) {
    const { services, commits, broadcast, guest } = context;
    if (broadcast.invitation) {
      return refuse("A saved match cannot be brought to a table with guests.");
    }
    if (match === liveMatch(commits.state)?.id) return DONE;
    const command = await switchCommand(services, match, guest.person);
    return command.ok ? carryOut(context, command.value) : command;
  },
  again: ofMatch((context) =>
    isRunning(context.commits.state.series) ? next(context) : begin(context, lastPlan(context))
  ),
  restart: ofMatch(({ services, commits, run }) => {
    const command = restartCommand(services, commits.state);
    return command.ok ? run(command.value) : command;
  }),
  end: ofMatch(({ run, commits }) => {
    const ended = isRunning(commits.state.series) ? "series" : "match";
    return run({ type: "end", notice: `The owner ended the ${ended}.` });
  }),
  next: ofMatch(next),
  reveal: ofMatch(({ run }) => run({ type: "reveal" })),
  missed({ run, commits }) {
    const { plan } = commits.state;
    const again = missedLesson(commits.state.series);
    if (!again.ok) return again;
    const series = { ...again.value, practice: !isTaught(plan) };
    return run({ type: "beginSeries", series, plan });
  },
  address: ({ server }, { address }) =>
    server.chooseAddress?.(address) ?? refuse("This table is not hosted."),
  pause: ({ run }) => run({ type: "pause", paused: true, notice: "The owner paused the table." }),
  continue: ({ run }) => run({ type: "pause", paused: false, notice: "Play goes on." }),
  rules: ({ run, commits }, { rules }) =>
    run({ type: "rules", rules, notice: ruleNews(commits.state.rules, rules) }),
  remove: ofPerson(({ run, audience, commits, guest }, person) => {
    if (person.id === guest.person.id || person.local) {
      return refuse("The host and you cannot be removed.");
    }
    // A tab that only watches from the same device could otherwise sit down in their place.
    const isTheirs = ({ id, device }: Person): boolean =>
      id === person.id || (!!device && device === person.device && !memberOf(commits.state, id));
    for (const each of audience.here.values()) {
      if (isTheirs(each.person)) audience.dismiss(each, REMOVED);
    }
    return run({ type: "remove", person, notice: `The owner removed ${person.name}.` });
  }),
  admit: ofPerson(({ run, commits }, { id, name }) =>
    memberOf(commits.state, id)?.removed
      ? run({ type: "admit", id, notice: `The owner let ${name} back in.` })
      : refuse(`${name} has not been removed.`)
  ),
  rename: ofPerson((context, person, { to }: RequestOf<"rename">) => {
    const { run, audience, commits, broadcast, services } = context;
    const name = audience.freeName(commits.state, tidyName(to), person.id);
    audience.rename(person, name);
    if (!broadcast.invitation && person.owner) services.rememberName(name);
    const notice = `The owner renamed ${person.name} to ${name}.`;
    return run({ type: "rename", id: person.id, name, notice });
  }),
  team: ofPerson(({ run, commits }, { id, name }, { team }: RequestOf<"team">) => {
    const to = TEAMS[teamNamed(commits.state.series, team)]?.name;
    return run({ type: "team", id, team, notice: `The owner moved ${name} to the ${to}.` });
  }),
} satisfies Partial<Handlers>;

/** A request names its match ("" before the first), so that a double tap cannot act on the next. */
function ofMatch(
  act: (context: Context) => Answer,
): (context: Context, request: { match?: string }) => Answer {
  return (context, { match }) =>
    match === undefined || match === (context.commits.state.match?.id ?? "")
      ? act(context)
      : ALREADY_ENDED;
}

function ofPerson<Asked extends { name: string }>(
  act: (context: Context, person: Person, request: Asked) => Answer,
): (context: Context, request: Asked) => Answer {
  return (context, request) => {
    const person = context.audience.named(context.commits.state, request.name);
    return person ? act(context, person, request) : NOBODY;
  };
}

function start(context: Context, request: RequestOf<"start">): Answer {
  const { state } = context.commits;
  if (!request.game && !request.options) {
    if (isRunning(state.series)) {
      return refuse("A series is being played. /next starts its next round.");
    }
    if (liveMatch(state)) return refuse("A match is being played. /again starts a new one.");
  }
  const plan = planFor(context, request);
  return plan.ok ? begin(context, plan.value) : plan;
}

/** A dictionary may have been removed since it was chosen. */
function lastPlan({ services: { games, withChoices }, commits }: Context): Plan {
  const { plan } = commits.state;
  const about = !plan.series && games.about(plan.game);
  return about ? { ...plan, options: stillValid(withChoices(about).options, plan.options) } : plan;
}

/** Options left out keep their last value, or for another game their default. */
function planFor(context: Context, { game, options }: RequestOf<"start">): Result<Plan> {
  const last = lastPlan(context);
  const wanted = (game ?? last.series ?? last.game).toLowerCase();
  if (wanted === "lesson" || (!game && last.series === "lesson")) {
    const usual = last.series === "lesson"
      ? last.options
      : { practice: !context.broadcast.invitation };
    return ok({ game: last.game, series: "lesson", options: { ...usual, ...options } });
  }
  const { abouts } = context.services.games;
  if (wanted === "party") {
    const usual = last.series === "party" ? last.options : {};
    return ok({ game: abouts[0].id, series: "party", options: { ...usual, ...options } });
  }
  const about = findAbout(abouts, wanted);
  if (!about.ok) return about;
  const usual = about.value.id === last.game && !last.series ? last.options : {};
  return ok({ game: about.value.id, options: { ...usual, ...options } });
}

async function begin(context: Context, plan: Plan): Promise<Result<void>> {
  const { services, commits, broadcast, guest } = context;
  const state = { ...commits.state, now: commits.now };
  const command = await startCommand(services, state, plan, guest.person.id);
  if (!command.ok) return command;
  const notes = command.value.type === "beginSeries" ? command.value.notes : [];
  if (notes?.length) tell(guest, { type: "notice", text: notes.join(" ") });
  const alone = broadcast.invitation ? null : guest.person;
  return carryOut(context, await withEarlierTries(services, command.value, commits.state, alone));
}

async function carryOut(
  { commits, audience, guest, run }: Context,
  command: Command,
): Promise<Result<void>> {
  if (command.type === "switch") {
    await commits.settled();
    audience.rename(guest.person, command.person.name);
    guest.person = command.person;
  } else if (isRunning(commits.state.series)) {
    if (command.type === "begin" && command.round !== commits.state.round) return ROUND_BEGAN;
    commits.run({ type: "end" });
  }
  return run(command);
}

async function next({ run, timers }: Context): Promise<Result<void>> {
  const skipped = run({ type: "next" });
  await timers.dealIfDue();
  return skipped;
}

function ruleNews(before: HouseRules, changes: Partial<HouseRules>): string {
  const after = { ...before, ...changes };
  const news = <Rule extends keyof HouseRules>(rule: Rule): string[] =>
    after[rule] === before[rule] ? [] : [RULE_NEWS[rule](after[rule])];
  return (Object.keys(RULE_NEWS) as (keyof HouseRules)[]).flatMap(news).join(" ");
}
