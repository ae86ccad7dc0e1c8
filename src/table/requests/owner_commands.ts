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
import type { Answer, Asker, Handlers } from "./asker.ts";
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
  async resume(asker, { match }) {
    const { services, commits, broadcast, guest } = asker;
    if (broadcast.invitation) {
      return refuse("A saved match cannot be brought to a table with guests.");
    }
    if (match === liveMatch(commits.state)?.id) return DONE;
    const command = await switchCommand(services, match, guest.person);
    return command.ok ? carryOut(asker, command.value) : command;
  },
  again: ofMatch((asker) =>
    isRunning(asker.commits.state.series) ? next(asker) : begin(asker, lastPlan(asker))
  ),
  restart: ofMatch(({ services, commits, run }) => {
    const command = restartCommand(services, commits.state);
    return command.ok ? run(command.value) : command;
  }),
  end: ofMatch(({ run, commits }) =>
    run({
      type: "end",
      notice: `The owner ended the ${isRunning(commits.state.series) ? "series" : "match"}.`,
    })
  ),
  next: ofMatch(next),
  reveal: ofMatch(({ run }) => run({ type: "reveal" })),
  missed({ run, commits: { state: { series, plan } } }) {
    const again = missedLesson(series);
    if (!again.ok) return again;
    return run({
      type: "beginSeries",
      series: { ...again.value, practice: !isTaught(plan) },
      plan,
    });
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
  rename: ofPerson((asker, person, { to }: RequestOf<"rename">) => {
    const { run, audience, commits, broadcast, services } = asker;
    const name = audience.freeName(commits.state, tidyName(to), person.id);
    audience.rename(person, name);
    if (!broadcast.invitation && person.owner) services.rememberName(name);
    return run({
      type: "rename",
      id: person.id,
      name,
      notice: `The owner renamed ${person.name} to ${name}.`,
    });
  }),
  team: ofPerson(({ run, commits }, { id, name }, { team }: RequestOf<"team">) => {
    const to = TEAMS[teamNamed(commits.state.series, team)]?.name;
    return run({ type: "team", id, team, notice: `The owner moved ${name} to the ${to}.` });
  }),
} satisfies Partial<Handlers>;

/** An order that names a match, or "" for none yet, is not carried out in the next: two taps are one act. */
function ofMatch(
  act: (asker: Asker) => Answer,
): (asker: Asker, request: { match?: string }) => Answer {
  return (asker, { match }) =>
    match === undefined || match === (asker.commits.state.match?.id ?? "")
      ? act(asker)
      : ALREADY_ENDED;
}

function ofPerson<Asked extends { name: string }>(
  act: (asker: Asker, person: Person, request: Asked) => Answer,
): (asker: Asker, request: Asked) => Answer {
  return (asker, request) => {
    const person = asker.audience.named(asker.commits.state, request.name);
    return person ? act(asker, person, request) : NOBODY;
  };
}

function start(asker: Asker, request: RequestOf<"start">): Answer {
  const { state } = asker.commits;
  if (!request.game && !request.options) {
    if (isRunning(state.series)) {
      return refuse("A series is being played. /next starts its next round.");
    }
    if (liveMatch(state)) return refuse("A match is being played. /again starts a new one.");
  }
  const plan = planFor(asker, request);
  return plan.ok ? begin(asker, plan.value) : plan;
}

/** A dictionary may have been removed since it was chosen. */
function lastPlan({ services: { games, withChoices }, commits }: Asker): Plan {
  const { plan } = commits.state;
  const about = !plan.series && games.about(plan.game);
  return about ? { ...plan, options: stillValid(withChoices(about).options, plan.options) } : plan;
}

/** Options left out keep their last value, or for another game their default. */
function planFor(
  asker: Asker,
  { game, options }: RequestOf<"start">,
): Result<Plan> {
  const { services: { games }, broadcast } = asker;
  const last = lastPlan(asker);
  if (game?.toLowerCase() === "lesson" || (!game && last.series === "lesson")) {
    const usual = last.series === "lesson" ? last.options : { practice: !broadcast.invitation };
    return ok({ game: last.game, series: "lesson", options: { ...usual, ...options } });
  }
  const about = findAbout(games.abouts, game ?? last.game);
  const isParty = game?.toLowerCase() === "party";
  if (!isParty && !about.ok) return about;
  const plan: Plan = about.ok
    ? { game: about.value.id, options: {}, ...!game && last.series && { series: last.series } }
    : { game: games.abouts[0].id, options: {}, series: "party" };
  const isSame = plan.game === last.game && plan.series === last.series;
  return ok({ ...plan, options: { ...isSame && last.options, ...options } });
}

async function begin(asker: Asker, plan: Plan): Promise<Result<void>> {
  const { services, commits, broadcast, guest } = asker;
  const command = await startCommand(
    services,
    { ...commits.state, now: commits.now },
    plan,
    guest.person.id,
  );
  if (!command.ok) return command;
  const notes = command.value.type === "beginSeries" ? command.value.notes : [];
  if (notes?.length) tell(guest, { type: "notice", text: notes.join(" ") });
  const alone = broadcast.invitation ? null : guest.person;
  return carryOut(asker, await withEarlierTries(services, command.value, commits.state, alone));
}

async function carryOut(
  { commits, audience, guest, run }: Asker,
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

async function next({ run, timers }: Asker): Promise<Result<void>> {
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
