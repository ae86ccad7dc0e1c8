import type { ChatMessage, HostMessage } from "../core/messages.ts";
import { type Dismissal, REPLACED } from "./dismissals.ts";
import type { Peer } from "./ports.ts";
import type { Member } from "./saved.ts";

const REMEMBERED_CHAT = 50;

/** Everyone who is connected now, and what they have lately said. */
export class Audience {
  readonly #peers = new Map<Member, Peer>();
  readonly #chat: ChatMessage[] = [];

  get size(): number {
    return this.#peers.size;
  }

  get members(): Member[] {
    return [...this.#peers.keys()];
  }

  get recentChat(): readonly ChatMessage[] {
    return this.#chat;
  }

  isOn(member: Member, peer: Peer): boolean {
    return this.#peers.get(member) === peer;
  }

  attach(member: Member, peer: Peer): void {
    this.dismiss(member, REPLACED);
    this.#peers.set(member, peer);
  }

  detach(member: Member): void {
    this.#peers.delete(member);
  }

  dismiss(member: Member, dismissal: Dismissal): void {
    const peer = this.#peers.get(member);
    this.detach(member);
    peer?.send({ type: "closed", ...dismissal });
    peer?.close();
  }

  tell(member: Member, message: HostMessage): void {
    this.#peers.get(member)?.send(message);
  }

  tellEach(messageFor: (member: Member) => HostMessage, except?: Member): void {
    for (const [member, peer] of this.#peers) if (member !== except) peer.send(messageFor(member));
  }

  say(from: string, text: string): void {
    const message: ChatMessage = { type: "chat", from, text };
    if (this.#chat.push(message) > REMEMBERED_CHAT) this.#chat.shift();
    this.tellEach(() => message);
  }
}
