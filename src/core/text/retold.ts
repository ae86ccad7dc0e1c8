// A game's log speaks to its player. A spectator hears it told of someone else.

/** "You" is a subject at the start of a clause, and an object anywhere else. */
const SUBJECT = /(^|[,;:] |\b(?:and|where|when|as|that|if|watchtower) )you\b/g;
const OTHERS: Readonly<Record<string, string>> = {
  You: "They",
  you: "them",
  Your: "Their",
  your: "their",
  yours: "theirs",
  yourself: "themself",
};

/** Gives `text` as it is to the player, and with "they" for "you" to someone with no seat. */
export function retold(text: string, seat: number | null): string {
  if (seat !== null) return text;
  return text.replace(SUBJECT, "$1they")
    .replace(/\b[Yy]ou(rs?|rself)?\b/g, (word) => OTHERS[word] ?? word);
}
