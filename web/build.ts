// Builds the page into .build/, lowered for the oldest browsers that Parlor supports.
import "../src/install/deno_version.ts";
import { stop, transform } from "esbuild";

const TARGET = ["safari15", "ios15", "chrome100", "firefox110"];

/** No fallback declaration can stand in for a unit that is used inside a custom property. */
const SMALL_VIEWPORT = ":root{--svh:1vh}@supports (height:1svh){:root{--svh:1svh}}";

async function bundle(entry: string): Promise<string> {
  const { success, stdout } = await new Deno.Command(Deno.execPath(), {
    args: ["bundle", "--quiet", "--minify", "--platform", "browser", entry],
    stderr: "inherit",
  }).output();
  if (!success) throw new Error(`Could not bundle ${entry}.`);
  return new TextDecoder().decode(stdout);
}

async function write(loader: "js" | "css", source: string): Promise<void> {
  const { code } = await transform(source, {
    loader,
    target: TARGET,
    minify: true,
    charset: "utf8",
    format: "esm",
  });
  await Deno.writeTextFile(`.build/page.${loader}`, code);
}

function withoutSvh(style: string): string {
  return style.replace(/(-?[\d.]+)svh\b/g, "calc($1*var(--svh))") + SMALL_VIEWPORT;
}

// One after the other: on a new machine, two bundlers at once both fetch esbuild, and one fails.
const script = await bundle("web/main.tsx");
const style = await bundle("web/page.css");
await Deno.mkdir(".build", { recursive: true });
await Promise.all([write("js", script), write("css", withoutSvh(style))]);
await stop();
