import { createHash, timingSafeEqual } from "node:crypto";

/** Takes the same time however much of a guess is right. */
export function isSameSecret(given: string, secret: string): boolean {
  return timingSafeEqual(digestOf(given), digestOf(secret));
}

/** A phone and a terminal may encode the same accented letter differently. */
function digestOf(text: string): Uint8Array {
  return createHash("sha256").update(text.normalize()).digest();
}
