// What Escape opens, and the forms behind it.
import type { ClientState } from "../../../client/client_state.ts";
import { RULE_SPECS, rulesRequest, startRequest } from "../../../client/forms.ts";
import type { About } from "../../../core/game.ts";
import { defaultsOf } from "../../../core/options.ts";
import type { HouseRules, Request } from "../../../protocol/requests.ts";
import type { HostNotes } from "../../shell.ts";
import { Form } from "./form.ts";
import { Menu, type MenuItem } from "./menu.ts";
import { invitationPage } from "./pages.ts";

export type Desk = {
  readonly known: ClientState;
  readonly hostNotes: HostNotes | null;
  /** Runs a slash command. */
  readonly obey: (typed: string) => void;
  /** Sends a form's request, and closes the form if it is accepted. */
  readonly submit: (request: Request) => void;
};

export function tableMenu(desk: Desk): Menu {
  const { you, state } = desk.known;
  const command = (key: string, label: string, typed: string): MenuItem => ({
    key,
    label,
    choose: () => desk.obey(typed),
  });
  const inMatch = state?.status === "playing" && state.seat !== null;
  const invitation = you?.invitation;
  const items: (MenuItem | false | null | undefined)[] = [
    { key: "b", label: "Back", choose: () => {} },
    inMatch && state.players.length === 1 &&
    command("h", "Hint (the match is then not ranked)", "/hint"),
    inMatch && command("u", "Give up", "/giveup"),
    state?.ending?.canReview && command("c", "Coach's review", "/review"),
    Boolean(state?.ending?.share) && command("x", "Share the result", "/share"),
    ...you?.owner ? ownerItems(desk, command) : [],
    invitation &&
    { key: "i", label: "Invite", choose: () => invitationPage(invitation, desk.hostNotes) },
    invitation && !inMatch &&
    (you.seated ? command("w", "Just watch", "/watch") : command("p", "Sit down to play", "/sit")),
    command("s", "High scores", "/scores"),
    command("t", "Statistics", "/stats"),
    command("q", "Quit", "/quit"),
  ];
  return new Menu("Menu", items.filter((item) => !!item));
}

function ownerItems(
  desk: Desk,
  command: (key: string, label: string, typed: string) => MenuItem,
): (MenuItem | false)[] {
  const { you, state, table } = desk.known;
  const shared = Boolean(you?.invitation);
  return [
    command("n", "New match", "/again"),
    state?.status !== "lobby" && command("r", "Restart the same puzzle", "/restart"),
    { key: "g", label: "Change game or options", choose: () => gameMenu(desk) },
    shared && state?.status === "playing" && command("e", "End the match", "/end"),
    shared && !!table &&
    { key: "o", label: "Table rules", choose: () => rulesForm(desk, table.rules) },
  ];
}

export function gameMenu(desk: Desk): Menu {
  const items = desk.known.games.map((about, at): MenuItem => ({
    key: String(at + 1),
    label: about.title,
    note: about.blurb,
    choose: () => optionsForm(desk, about),
  }));
  return new Menu("Choose a game", items);
}

function optionsForm({ known, submit }: Desk, about: About): Form {
  const current = known.table?.plan.game === about.id ? known.table.plan.options : {};
  return new Form({
    title: about.title,
    specs: about.options,
    values: { ...defaultsOf(about.options), ...current },
    presets: about.presets,
    submit: (values) => submit(startRequest(about, values)),
  });
}

function rulesForm({ submit }: Desk, rules: HouseRules): Form {
  return new Form({
    title: "Table rules",
    specs: RULE_SPECS,
    values: rules,
    submit: (values) => submit(rulesRequest(values)),
  });
}
