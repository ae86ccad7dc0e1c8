import type { Result } from "../../core/result.ts";
import type { Lines } from "./line_reader.ts";
import { print } from "./output.ts";

export type Offer<Value> = {
  readonly value: Value;
  readonly label: string;
  readonly hint?: string;
};

/** The user backed out of a menu, which is an ordinary ending. */
export class Cancelled extends Error {}

/** Asks the questions that come before a table opens. Each throws `Cancelled` if backed out of. */
export interface Questioner {
  choose<Value>(question: string, offers: readonly Offer<Value>[]): Promise<Value>;
  /** An empty answer stands for `usual`. */
  ask<Value>(
    question: string,
    usual: string,
    parse: (text: string) => Result<Value>,
  ): Promise<Value>;
}

/** Numbered lists and typed answers, for line mode. */
export class LineQuestioner implements Questioner {
  readonly #input: Lines;

  constructor(input: Lines) {
    this.#input = input;
  }

  choose<Value>(question: string, offers: readonly Offer<Value>[]): Promise<Value> {
    print(question, ...offers.map(({ label }, at) => `  ${at + 1}. ${label}`));
    return this.ask("Type a number", "1", (text): Result<Value> => {
      const offer = offers[Number(text) - 1] ??
        offers.find(({ label }) => label.toLowerCase() === text.toLowerCase());
      return offer
        ? { ok: true, value: offer.value }
        : { ok: false, reason: `Choose 1 to ${offers.length}.` };
    });
  }

  async ask<Value>(
    question: string,
    usual: string,
    parse: (text: string) => Result<Value>,
  ): Promise<Value> {
    print(usual ? `${question} (Enter for ${usual}):` : `${question}:`);
    const typed = await this.#input.next();
    if (typed === null || typed.toLowerCase() === "/quit") throw new Cancelled();
    const parsed = parse(typed || usual);
    if (parsed.ok) return parsed.value;
    print(parsed.reason);
    return await this.ask(question, usual, parse);
  }
}
