// What a host allows its connections. docs/hosting.md states each figure.
import { MESSAGES_PER_SECOND } from "../protocol/limits.ts";
import { isLoopback } from "./addresses.ts";

export type Limits = {
  readonly connections: number;
  readonly connectionsPerAddress: number;
  /** Addresses that may have any number of connections. */
  readonly isExempt: (address: string) => boolean;
  readonly messagesPerSecond: number;
  readonly helloMs: number;
  /** A silent peer is dropped at the second beat. */
  readonly heartbeatMs: number;
  /** What each wrong password costs its address. */
  readonly wrongPasswordMs: number;
};

export const USUAL_LIMITS: Limits = {
  connections: 10_000,
  connectionsPerAddress: 64,
  isExempt: isLoopback,
  messagesPerSecond: MESSAGES_PER_SECOND,
  helloMs: 10_000,
  heartbeatMs: 6000,
  wrongPasswordMs: 1000,
};
