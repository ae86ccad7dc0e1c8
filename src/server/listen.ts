import type { Server } from "node:http";
import { messageOf, ok, refuse, type Result } from "../core/result.ts";

const PORTS_TRIED = 50;

export type Wanted = {
  readonly port: number;
  readonly bind: string | null;
  /** Whether a later port will do when this one is taken. */
  readonly orNext: boolean;
};

/** Gives the port that the server ended up on. */
export async function listen(
  server: Server,
  { port, bind, orNext }: Wanted,
): Promise<Result<number>> {
  let tried = port;
  let error = await attempt(server, tried, bind);
  while (orNext && isTaken(error) && tried < port + PORTS_TRIED) {
    error = await attempt(server, ++tried, bind);
  }
  if (isTaken(error)) return refuse(`Port ${tried} is taken. Choose another with --port.`);
  if (error) return refuse(`Cannot host there (${messageOf(error)}). Check --bind and --port.`);
  const address = server.address();
  return ok(typeof address === "object" && address ? address.port : tried);
}

function isTaken(error: Error | null): boolean {
  return error !== null && "code" in error && error.code === "EADDRINUSE";
}

function attempt(server: Server, port: number, bind: string | null): Promise<Error | null> {
  return new Promise((resolve) => {
    const settle = (error?: Error): void => {
      server.off("error", settle).off("listening", settle);
      resolve(error ?? null);
    };
    server.on("error", settle).on("listening", settle);
    server.listen({ port, host: bind ?? "0.0.0.0", backlog: 4096 });
  });
}
