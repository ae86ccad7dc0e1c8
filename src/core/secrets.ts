import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

/** What is kept of a secret, so that it can be recognised and not used. `node:crypto` is slow to load. */
export function digestOf(secret: string): string {
  return bytesToHex(sha256(new TextEncoder().encode(secret))).slice(0, 32);
}

/** Its time tells nothing of the secret. Devices may encode one accented letter differently. */
export function isSameSecret(given: string, secret: string): boolean {
  return digestOf(given.normalize()) === digestOf(secret.normalize());
}
