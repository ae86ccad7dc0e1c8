// What anyone may ask the table to do.
import { plainText } from "../../core/text/plain_text.ts";
import { DONE, refuse, type Result } from "../../core/result.ts";
import { MAX_CHAT_LENGTH, MAX_COMMAND_LENGTH } from "../../protocol/limits.ts";
import type { RequestOf } from "../../protocol/requests.ts";
import { seatFor } from "../state/match.ts";
import { memberOf, turnOf } from "../state/state.ts";
import type { Context, Handlers } from "./context.ts";

/** What a change of seats is taken to cost, and each message beyond its text. */
const SEAT_CHANGE_BYTES = 400;
const ENVELOPE_BYTES = 100;
/** Drawing a message costs the host's own screen as much as sending it to this many. */
const SMALLEST_AUDIENCE = 50;
const BUSY = refuse("The table is very busy. Try that again in a few seconds.");

export const COMMANDS = {
  move,
  chat,
  giveup: ({ run, guest }, { match }) => run({ type: "giveup", by: guest.person.id, match }),
  async sit(context) {
    if (!mayBroadcast(context, SEAT_CHANGE_BYTES)) return BUSY;
    const seated = context.run({ type: "sit", person: context.guest.person });
    await context.timers.dealIfDue();
    return seated;
  },
  watch(context) {
    const { id } = context.guest.person;
    if (!memberOf(context.commits.state, id)) return DONE;
    return mayBroadcast(context, SEAT_CHANGE_BYTES) ? context.run({ type: "watch", by: id }) : BUSY;
  },
  leave({ run, commits, guest: { person } }) {
    return memberOf(commits.state, person.id)?.left === false
      ? run({ type: "leave", by: person.id })
      : DONE;
  },
  follow(context, { seat }) {
    const { match, rules } = context.commits.state;
    if (!match || seat >= match.sitters.length) return refuse("Nobody plays in that seat.");
    if (match.endedAt === null && !rules.openBoards) {
      return refuse("Boards are closed. The owner can open them.");
    }
    context.guest.following = seat;
    context.commits.after(() => context.broadcast.refresh(context.guest));
    return DONE;
  },
} satisfies Partial<Handlers>;

async function move(
  { commits, services, guest, run }: Context,
  request: RequestOf<"move">,
): Promise<Result<void>> {
  const by = guest.person.id;
  const place = seatFor(commits.state, by, request.match, commits);
  if (!place.ok) return place;
  const { match: { id, plan, state }, seat } = place.value;
  const command = plainText(request.command);
  if (command.length > MAX_COMMAND_LENGTH) return refuse("That is too long to be a move.");
  const rules = commits.rulesFor(plan);
  const needsVetting = rules.vet && turnOf(rules.status(state)).includes(seat);
  const vetted = needsVetting ? await services.jobs.vet({ plan, state, seat, command }) : DONE;
  return vetted.ok ? run({ type: "move", by, command, match: id }) : vetted;
}

function chat(context: Context, request: RequestOf<"chat">): Result<void> {
  const { commits, audience, broadcast, guest: { person } } = context;
  const { chat } = commits.state.rules;
  const allowed = chat === "everyone" ||
    (chat === "players" && memberOf(commits.state, person.id)?.seated);
  if (!allowed && !person.owner) {
    return refuse(`The owner has turned off ${chat === "players" ? "spectators' " : ""}chat.`);
  }
  const text = plainText(request.text);
  if (!text) return refuse("Type something to say.");
  if ([...text].length > MAX_CHAT_LENGTH) {
    return refuse(`A message may have ${MAX_CHAT_LENGTH} characters. Send it in parts.`);
  }
  if (!mayBroadcast(context, new TextEncoder().encode(text).length)) return BUSY;
  const message = { type: "chat", from: person.name, text } as const;
  commits.after(() => {
    audience.remember(message);
    broadcast.toEveryone(message);
  });
  return DONE;
}

/** Once the table's budget for chatter is spent, each guest is held to a slow rate of their own. */
function mayBroadcast({ chatter, audience, guest, services }: Context, bytes: number): boolean {
  const now = services.clock.now();
  const cost = (bytes + ENVELOPE_BYTES) * Math.max(audience.here.size, SMALLEST_AUDIENCE);
  const isWithinOwnRate = guest.whenBusy.take(now);
  return guest.person.owner || chatter.take(now, cost) || isWithinOwnRate;
}
