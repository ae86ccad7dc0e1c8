// What Escape opens, and the forms behind it.
import type { ClientState } from "../../../client/client_state.ts";
import { RULE_SPECS, rulesRequest, startRequest } from "../../../client/forms.ts";
import { defaultsOf } from "../../../core/options.ts";
import type { HouseRules } from "../../../protocol/requests.ts";
import { party, type Playable, withFormat } from "../../formats.ts";
import type { HostNotes } from "../../shell.ts";
import type { Order } from "../../typed_commands.ts";
import { Form } from "./form.ts";
import { Menu, type MenuItem } from "./menu.ts";
import { invitationPage } from "./pages.ts";

export type Desk = {
  readonly known: ClientState;
  readonly hostNotes: HostNotes | null;
  /** A form that gave the order closes once it is accepted. */
  readonly obey: (order: Order) => void;
};

type Offered = MenuItem | false | null | undefined;

function item({ obey }: Desk, key: string, label: string, order: Order): MenuItem {
  return { key, label, choose: () => obey(order) };
}

export function tableMenu(desk: Desk): Menu {
  const { you, state, table } = desk.known;
  const inMatch = state?.status === "playing" && state.seat !== null;
  const invitation = you?.invitation;
  const items: Offered[] = [
    { key: "b", label: "Back", choose: () => {} },
    inMatch && state.players.length === 1 &&
    item(desk, "h", "Hint (the match is then not ranked)", { type: "hint" }),
    inMatch && item(desk, "u", "Give up", { type: "giveup" }),
    state?.ending?.canReview &&
    item(desk, "c", "Coach's review", { type: "report", topic: "review" }),
    Boolean(state?.ending?.share) && item(desk, "x", "Share the result", "share"),
    table?.series && item(desk, "a", "Standings", { type: "standings" }),
    ...you?.owner ? ownerItems(desk) : [],
    invitation &&
    {
      key: "i",
      label: "Invite, and the big screen",
      choose: () => invitationPage(invitation, desk.hostNotes, desk.known),
    },
    invitation && !inMatch &&
    (you.seated
      ? item(desk, "w", "Just watch", { type: "watch" })
      : item(desk, "p", "Sit down to play", { type: "sit" })),
    item(desk, "s", "High scores", { type: "report", topic: "scores" }),
    item(desk, "t", "Statistics", { type: "report", topic: "stats" }),
    item(desk, "q", "Quit", "quit"),
  ];
  return new Menu("Menu", items.filter((each) => !!each));
}

function ownerItems(desk: Desk): Offered[] {
  const { you, state, table } = desk.known;
  const inSeries = Boolean(table?.series?.playing);
  const canStop = inSeries || (Boolean(you?.invitation) && state?.status === "playing");
  return [
    inSeries
      ? item(desk, "n", "Next round now", { type: "next" })
      : item(desk, "n", "New match", { type: "again" }),
    !table?.series && state?.status !== "lobby" &&
    item(desk, "r", "Restart the same puzzle", { type: "restart" }),
    table?.paused
      ? item(desk, "z", "Go on", { type: "continue" })
      : canStop && item(desk, "z", "Pause", { type: "pause" }),
    { key: "g", label: "Change game or options", choose: () => gameMenu(desk) },
    canStop && item(desk, "e", `End the ${inSeries ? "series" : "match"}`, { type: "end" }),
    you?.invitation && table &&
    { key: "o", label: "Table rules", choose: () => rulesForm(desk, table.rules) },
  ];
}

export function gameMenu(desk: Desk): Menu {
  const inCompany = Boolean(desk.known.you?.invitation);
  const games = desk.known.games.map((about) => withFormat(about, inCompany));
  const items = [...games, party(inCompany)].map((game, at): MenuItem => ({
    key: String(at + 1),
    label: game.title,
    note: game.blurb,
    choose: () => optionsForm(desk, game),
  }));
  return new Menu("Choose a game", items);
}

function optionsForm({ known, obey }: Desk, game: Playable): Form {
  const plan = known.table?.plan;
  const current = plan && (plan.series ?? plan.game) === game.id ? plan.options : {};
  return new Form({
    title: game.title,
    specs: game.options,
    values: { ...defaultsOf(game.options), ...current },
    presets: game.presets,
    submit: (values) => obey(startRequest(game, values)),
  });
}

function rulesForm({ obey }: Desk, rules: HouseRules): Form {
  return new Form({
    title: "Table rules",
    specs: RULE_SPECS,
    values: rules,
    submit: (values) => obey(rulesRequest(values)),
  });
}
