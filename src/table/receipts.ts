// How a request that is sent twice is carried out once, and answered the same both times.
import { MAX_UNANSWERED } from "../core/limits.ts";
import { DONE, refuse, type Result } from "../core/result.ts";
import type { Member } from "./saved.ts";

export function once(member: Member, id: number, carryOut: () => Result<void>): Result<void> {
  const { lastRequest, refusals = [] } = member;
  if (id <= lastRequest) {
    const refusal = refusals.find((each) => each.id === id);
    return refusal ? refuse(refusal.reason) : DONE;
  }
  // Set first, so that it is saved in the same commit as the move.
  member.lastRequest = id;
  const result = carryOut();
  if (!result.ok) {
    member.refusals = [...refusals, { id, reason: result.reason }].slice(-MAX_UNANSWERED);
  }
  return result;
}
