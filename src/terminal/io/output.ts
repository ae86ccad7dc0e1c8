// Writes to standard output, with colour only where it is wanted.
import type { Line, Style } from "../../core/screen/styled.ts";

const CONTROL = /[\p{Cc}\p{Bidi_Control}]/gu;

/** The last guard: whatever a host sends, no escape sequence reaches the terminal. */
export function harmless(text: string): string {
  return text.replace(CONTROL, "");
}

function takesCodes(): boolean {
  return Deno.stdout.isTerminal() && Deno.env.get("TERM") !== "dumb";
}

export function wantsColour(): boolean {
  return takesCodes() && !Deno.noColor;
}

export function hasFullScreen(): boolean {
  return Deno.stdin.isTerminal() && takesCodes();
}

export function columns(): number {
  return Deno.stdout.isTerminal() && Deno.consoleSize().columns || 80;
}

/** The escape sequence that switches to a style from any other. */
export function styleCode(
  { ink, paper, bold, dim, underline, inverse, picture }: Style,
  wanted: boolean,
): string {
  const colour = wanted || picture;
  const codes = [
    bold && "1",
    dim && "2",
    underline && "4",
    inverse && "7",
    colour && ink !== undefined && `38;5;${ink}`,
    colour && paper !== undefined && `48;5;${paper}`,
  ];
  return `\x1b[${["0", ...codes.filter(Boolean)].join(";")}m`;
}

/** A reader that has gone, as after `| head`, is an ordinary ending. */
export function write(text: string): void {
  const bytes = new TextEncoder().encode(text);
  try {
    for (let done = 0; done < bytes.length;) done += Deno.stdout.writeSync(bytes.subarray(done));
  } catch (error) {
    if (error instanceof Deno.errors.BrokenPipe) Deno.exit(0);
    throw error;
  }
}

export function print(...lines: readonly string[]): void {
  printAll(lines);
}

export function printAll(lines: readonly string[]): void {
  write(lines.map((each) => `${harmless(each)}\n`).join(""));
}

export function printJson(value: object): void {
  write(`${JSON.stringify(value)}\n`);
}

export function printStyled(lines: readonly Line[]): void {
  const encode = (spans: Line): string => {
    const styled = wantsColour() || (takesCodes() && spans.some(({ style }) => style.picture));
    const parts = spans.map(({ text, style }) =>
      (styled ? styleCode(style, wantsColour()) : "") + harmless(text)
    );
    return styled ? `${parts.join("")}\x1b[0m\n` : `${parts.join("").trimEnd()}\n`;
  };
  write(lines.map(encode).join(""));
}

/** OSC 52, which asks a terminal to put text on the clipboard. It works over SSH too. */
export function copyCode(text: string): string {
  return `\x1b]52;c;${btoa(String.fromCharCode(...new TextEncoder().encode(text)))}\x07`;
}

/** For what is not the command's result, so that standard output can be piped. */
export function remark(text: string): void {
  console.error(harmless(text));
}
