import type { Hono } from "hono";
import type { Store } from "../storage/store.ts";

/** Lets the owner's page look after the host's dictionaries. */
export function addDictionaryRoutes(_routes: Hono, _ownerKey: string, _store: Store): void {}
