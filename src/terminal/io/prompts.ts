import { intro, isCancel, select, text } from "@clack/prompts";
import type { Result } from "../../core/result.ts";
import { Cancelled, type Offer, type Questioner } from "./questioner.ts";

/** Arrow-key menus. */
export class MenuQuestioner implements Questioner {
  constructor(greeting: string) {
    intro(greeting);
  }

  async choose<Value>(message: string, offers: readonly Offer<Value>[]): Promise<Value> {
    const options = offers.map(({ label, hint }, value) => ({ value, label, hint }));
    const chosen = await select({ message, options, maxItems: 20 });
    if (isCancel(chosen)) throw new Cancelled();
    return offers[chosen].value;
  }

  async ask<Value>(
    message: string,
    usual: string,
    parse: (text: string) => Result<Value>,
  ): Promise<Value> {
    const validate = (typed?: string): string | undefined => {
      const parsed = parse(typed || usual);
      return parsed.ok ? undefined : parsed.reason;
    };
    const typed = await text({ message, placeholder: usual, defaultValue: usual, validate });
    const parsed = isCancel(typed) ? null : parse(typed);
    if (!parsed?.ok) throw new Cancelled();
    return parsed.value;
  }
}
