import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { type Context, Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import type { Headers } from "./origin_guard.ts";
import { type Asset, PAGE_ASSETS } from "./page_assets.ts";

const FORBIDDEN = "This table does not answer to that name. Its host can add it with --allow-host.";

const OWN = ["'self'"];
const NONE = ["'none'"];
/** A standby may come after the page has loaded, from any address. */
const ANY_STANDBY = "ws://*:*/knock";

export function createRoutes(isTrusted: (headers: Headers) => boolean): Hono {
  // Hono would print the error, stack and all, over the owner's screen.
  const app = new Hono().onError((error, context) => context.json({ said: error.message }, 500));
  app.use(async (context, next) => {
    if (!isTrusted(context.req.header())) return context.text(FORBIDDEN, 403);
    await next();
  });
  app.use(secureHeaders({
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    contentSecurityPolicy: {
      defaultSrc: NONE,
      scriptSrc: OWN,
      styleSrc: OWN,
      imgSrc: OWN,
      // Older Safari does not count a socket to the same host as 'self'.
      connectSrc: [...OWN, (context) => `ws://${new URL(context.req.url).host}`, ANY_STANDBY],
      baseUri: NONE,
      formAction: NONE,
      frameAncestors: NONE,
    },
  }));
  for (const [path, asset] of Object.entries(PAGE_ASSETS)) app.get(path, serveAsset(asset));
  app.get("/ws", (context) => context.text("This address is for WebSockets.", 426));
  return app;
}

/** Compressed once. A browser keeps its copy and asks only whether it is still current. */
function serveAsset({ type, text }: Asset): (context: Context) => Response {
  const gzipped = new Uint8Array(gzipSync(text, { level: 9 }));
  const tag = `W/"${createHash("sha256").update(text).digest("hex").slice(0, 16)}"`;
  const headers = { "ETag": tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding" };
  const typed = { ...headers, "Content-Type": `${type}; charset=utf-8` };
  return (context) => {
    if (context.req.header("If-None-Match")?.includes(tag)) return context.body(null, 304, headers);
    if (!context.req.header("Accept-Encoding")?.includes("gzip")) {
      return context.body(text, 200, typed);
    }
    return context.body(gzipped, 200, { ...typed, "Content-Encoding": "gzip" });
  };
}
