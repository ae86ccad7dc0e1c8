import style from "../../../.build/page.css" with { type: "text" };
import script from "../../../.build/page.js" with { type: "text" };
import gate from "../../../web/gate.js" with { type: "text" };
import icon from "../../../web/icon.svg" with { type: "text" };
import html from "../../../web/index.html" with { type: "text" };

export type Asset = { readonly type: string; readonly text: string };

/** Everything that the server will hand out. No path is ever looked up on disk. */
export const PAGE_ASSETS: Readonly<Record<string, Asset>> = {
  "/": { type: "text/html", text: html },
  "/gate.js": { type: "text/javascript", text: gate },
  "/page.js": { type: "text/javascript", text: script },
  "/page.css": { type: "text/css", text: style },
  "/icon.svg": { type: "image/svg+xml", text: icon },
};
