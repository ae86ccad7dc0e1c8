// What a bet in odds mode wins or loses.
export const MISS_PENALTY = 15;

export function prizeFor(share: number): number {
  return share >= 0.6 ? 5 : share >= 0.4 ? 10 : share >= 0.25 ? 15 : 30;
}

/** Rounded down, so that a share never seems to reach a prize's limit, or 100%, when it does not. */
export function shareText(share: number): string {
  return `${Math.floor(share * 100 + 1e-9) || "<1"}%`;
}
