import type { HostMessage } from "../protocol/messages.ts";
import type { Hello, Request } from "../protocol/requests.ts";

export interface Connection {
  send(request: Request): void;
  /** Ends it without a call to `lost`. */
  close(): void;
}

export type Receiver = {
  readonly message: (message: HostMessage) => void;
  readonly lost: () => void;
};

/** Opens a connection and says hello. The receiver is never called before this returns. */
export type Dial = (hello: Hello, receiver: Receiver) => Connection;
