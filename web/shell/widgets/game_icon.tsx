import type { VNode } from "preact";
import { BOARDS } from "../../boards/catalog.ts";

export function GameIcon({ game }: { game: string }): VNode {
  return <svg class="game-icon" viewBox="0 0 48 48" aria-hidden="true">{BOARDS[game]?.Icon()}</svg>;
}
