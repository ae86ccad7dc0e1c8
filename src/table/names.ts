import { MAX_NAME_LENGTH } from "../core/limits.ts";
import { firstCharacters, plainText } from "../core/plain_text.ts";

export function tidyName(name: string): string {
  return firstCharacters(plainText(name), MAX_NAME_LENGTH).trim() || "Guest";
}

/** Names that differ only in case, or in how a letter is encoded, look like one name. */
export function nameKey(name: string): string {
  return name.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "").toLowerCase();
}

/** Hands out each name once: a second Ada becomes "Ada 2". */
export class NameBook<Holder> {
  readonly #holders = new Map<string, Holder>();
  /** Where to count on from, so that a crowd with one name is not searched for each arrival. */
  readonly #nextNumber = new Map<string, number>();

  holder(name: string): Holder | undefined {
    return this.#holders.get(nameKey(name));
  }

  claim(wanted: string, holder: Holder): string {
    const name = this.holder(wanted) ? this.#numbered(wanted) : wanted;
    this.#holders.set(nameKey(name), holder);
    return name;
  }

  release(name: string): void {
    this.#holders.delete(nameKey(name));
    this.#nextNumber.delete(nameKey(name));
  }

  #numbered(name: string): string {
    let number = this.#nextNumber.get(nameKey(name)) ?? 2;
    while (this.holder(`${name} ${number}`)) number++;
    this.#nextNumber.set(nameKey(name), number + 1);
    return `${name} ${number}`;
  }
}
