import { type ClientState, sceneOf } from "../client/client_state.ts";
import type { TableClient } from "../client/table_client.ts";
import type { Parts } from "../core/catalog.ts";
import type { About } from "../core/game.ts";
import type { Presenter } from "../core/screen/presenter.ts";
import type { Json } from "../core/json.ts";
import type { ClosedMessage, HostMessage } from "../protocol/messages.ts";
import { DONE, type Result } from "../core/result.ts";
import type { Options } from "../core/options.ts";
import type { Scene } from "../core/screen/scene.ts";
import { onEndingSignal } from "./io/signals.ts";
import type { Order, Topic } from "./typed_commands.ts";

/** What only the host's own terminal knows. */
export type HostNotes = { readonly otherUrls: readonly string[]; readonly ownerLink: string };

export type Seating = {
  readonly client: TableClient;
  readonly presenters: Parts<Presenter>;
  /** This person's choice of the personal options. */
  readonly preferences: Options;
  readonly hostNotes: HostNotes | null;
};

export type Playing = Presenter & { readonly about: About; readonly scene: Scene<Json> };

/** What every way of playing in a terminal shares: a life cycle and the slash commands. */
export abstract class Shell {
  readonly #seating: Seating;
  /** Only for a view that holds every board. Otherwise the host sends the board followed. */
  #followed: { match: string | null; seat: number } | null = null;

  constructor(seating: Seating) {
    this.#seating = seating;
  }

  /** Plays until the person leaves or the table closes, and gives the reason. */
  async run(): Promise<ClosedMessage> {
    const { client } = this.#seating;
    const ending = Promise.withResolvers<ClosedMessage>();
    const stopSignals = onEndingSignal(() => this.quit());
    const stopListening = client.listen((message, before) => {
      if (message?.type === "closed") ending.resolve(message);
      else this.show(message, before);
    });
    client.connect();
    this.open().catch(ending.reject);
    return await ending.promise.finally(() => {
      stopListening();
      stopSignals();
      this.close();
    });
  }

  protected abstract open(): Promise<void>;
  protected abstract close(): void;
  /** `message` is null when the link has been lost. */
  protected abstract show(message: HostMessage | null, before: ClientState): void;
  /** Takes a typed move. */
  protected abstract answer(typed: string): Promise<void>;
  protected abstract refuse(reason: string): void;
  protected abstract explain(topic: Topic): void;

  protected get seating(): Seating {
    return this.#seating;
  }

  protected get client(): TableClient {
    return this.#seating.client;
  }

  /** Null in the lobby, and for a spectator of a race whose boards are closed. */
  protected get playing(): Playing | null {
    const { state, table } = this.client.known;
    const { presenters } = this.#seating;
    const about = state && state.view !== null && presenters.about(state.game);
    if (!about) return null;
    return {
      about,
      ...presenters.get(about.id),
      scene: {
        ...sceneOf(state, { ...table?.plan.options, ...this.#seating.preferences }),
        followed: this.#followed?.match === state.match ? this.#followed.seat : undefined,
      },
    };
  }

  protected async obey(order: Order): Promise<Result<void>> {
    if (order === "quit") await this.quit();
    else if (typeof order === "string") this.explain(order);
    else if (order.type === "move") await this.answer(order.command);
    else if (order.type === "mistake") this.refuse(order.reason);
    else {
      const answer = await this.client.request(order);
      if (answer.ok && order.type === "standings") this.explain("standings");
      if (answer.ok && order.type === "follow") this.#follow(order.seat);
      return answer;
    }
    return DONE;
  }

  #follow(seat: number): void {
    const { known, known: { state } } = this.client;
    if (state?.following !== null) return;
    this.#followed = { match: state.match, seat };
    this.show({ type: "notice", text: `You are following ${state.players[seat]}.` }, known);
  }

  protected quit(): Promise<void> {
    return this.client.leave();
  }
}
