// All that is known so far about the strategies from one opener.
import { type Finding, type Path, totalOf } from "./group.ts";
import { groupsAfter } from "./openers.ts";

export type Solution = {
  readonly total: number;
  readonly mean: number;
  readonly worst: number;
  /** The limit that it was sought within, if any. */
  readonly tries: number | null;
  /** Whether no strategy from this opener can do better, within that limit. */
  readonly proven: boolean;
  /** Whether the search ran out of budget, or was called off. */
  readonly cutShort: boolean;
  /** In the order of the answers. */
  readonly paths: Readonly<Record<string, Path>>;
};

/** One group of answers that an opener leaves, and the best that has been found for it. */
export type Branch = {
  readonly opener: string;
  readonly answers: readonly string[];
  best: Omit<Finding, "work">;
};

export class Plan {
  readonly opener: string;
  readonly #answers: readonly string[];
  readonly #branches: readonly Branch[];

  constructor(opener: string, answers: readonly string[]) {
    this.opener = opener;
    this.#answers = answers;
    const best = { paths: null, proven: false, cutShort: false };
    this.#branches = groupsAfter(opener, answers).map((group) => ({
      opener,
      answers: group,
      best,
    }));
  }

  /** The branches that a search may still improve. */
  get open(): Branch[] {
    return this.#branches.filter(({ best }) => !best.proven);
  }

  /** The branches that have no strategy within the tries. */
  get gaps(): Branch[] {
    return this.#branches.filter(({ best }) => !best.paths);
  }

  get fits(): boolean {
    return this.gaps.length === 0;
  }

  get isHopeless(): boolean {
    return this.gaps.some(({ best }) => best.proven);
  }

  get isCutShort(): boolean {
    return this.#branches.some(({ best }) => best.cutShort);
  }

  /** This and what follows are only for a plan that fits. */
  get total(): number {
    return this.#answers.length + totalOf(this.#rests);
  }

  get worst(): number {
    return 1 + this.#rests.reduce((most, { length }) => Math.max(most, length), 0);
  }

  solutionWithin(tries: number): Solution {
    const restTo = new Map(this.#rests.map((rest) => [rest.at(-1), rest]));
    const pathTo = (answer: string): Path => [this.opener, ...restTo.get(answer) ?? []];
    return {
      total: this.total,
      mean: this.total / this.#answers.length,
      worst: this.worst,
      tries: tries < Infinity ? tries : null,
      proven: this.open.length === 0,
      cutShort: this.isCutShort,
      paths: Object.fromEntries(this.#answers.map((answer) => [answer, pathTo(answer)])),
    };
  }

  /** The paths that follow the opener. */
  get #rests(): Path[] {
    return this.#branches.flatMap(({ best }) => best.paths ?? []);
  }
}
