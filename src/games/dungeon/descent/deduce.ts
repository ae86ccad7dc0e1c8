// Crosses the clues of several places, by steps that a person can follow and be told.
import { listOf } from "../../../core/text/wording.ts";
import { exploredBeside } from "../reasoning/risk.ts";
import type { Clues } from "../view_types.ts";
import { beyond, frontier, nameOf, woundedPlaces } from "./places.ts";

/** The places whose clues show a thing, and the sentences that lead up to it. */
export type Proof = { readonly clues: readonly number[]; readonly steps: readonly string[] };

/** An explored place, and the doubtful ones that known passages put two steps from it. */
type Scent = {
  readonly at: number;
  readonly far: readonly number[];
  /** With every neighbour explored, the smell can come from nowhere else. */
  readonly closed: boolean;
};

const SEEN: Proof = { clues: [], steps: [] };

export function together(...proofs: readonly Proof[]): Proof {
  const [clues, steps] = [new Set<number>(), new Set<string>()];
  for (const proof of proofs) {
    for (const clue of proof.clues) clues.add(clue);
    for (const step of proof.steps) steps.add(step);
  }
  return { clues: [...clues], steps: [...steps] };
}

/** All that follows about the places at the edge of the known ground. */
export class Deduction {
  readonly lairs = new Map<number, Proof>();
  readonly pits = new Map<number, Proof>();
  readonly noOtyugh = new Map<number, Proof>();
  readonly noPit = new Map<number, Proof>();
  readonly doubtful: readonly number[];
  readonly #known: Clues;

  constructor(known: Clues) {
    this.#known = known;
    this.doubtful = [...new Set([...frontier(known), ...woundedPlaces(known)])];
    for (const at of this.doubtful) this.#readNearby(at);
    const scents = this.#scents();
    for (let before = -1; before < this.#found;) {
      before = this.#found;
      for (const scent of scents) this.#followSmell(scent, scents);
      for (const at of this.doubtful) this.#followDrafts(at);
    }
  }

  get #found(): number {
    return this.lairs.size + this.pits.size + this.noOtyugh.size;
  }

  #name(at: number): string {
    return nameOf(this.#known.grid, at);
  }

  /** What one clue shows alone. */
  #readNearby(at: number): void {
    const { places, probes, struck } = this.#known;
    const name = this.#name(at);
    const by = (clue: number, what: string, so: string): Proof => ({
      clues: [clue],
      steps: [`${this.#name(clue)} has ${what}, so ${name} has no ${so}.`],
    });
    const near = exploredBeside(this.#known, at);
    const still = near.find((each) => !places[each].draft);
    if (struck[at]) this.noPit.set(at, SEEN);
    else if (still !== undefined) this.noPit.set(at, by(still, "no draft", "pit"));
    const mild = near.find((each) => places[each].smell !== "strong");
    const fresh = near.flatMap((each) => beyond(this.#known, each))
      .find((far) => places[far] && !places[far].smell);
    if (struck[at] === "wounded") this.lairs.set(at, stated(`The Otyugh at ${name} is wounded.`));
    else if (struck[at] || probes[at]) {
      this.noOtyugh.set(at, stated(`An arrow found no Otyugh at ${name}.`));
    } else if (mild !== undefined) this.noOtyugh.set(at, by(mild, "no strong smell", "Otyugh"));
    else if (fresh !== undefined) {
      this.noOtyugh.set(at, by(fresh, "no smell and is two steps off", "Otyugh"));
    }
  }

  #scents(): Scent[] {
    const known = this.#known;
    const isDoubtful = (at: number): boolean => this.doubtful.includes(at);
    const sources = new Map<number, Set<number>>();
    for (const far of this.doubtful) {
      for (const at of exploredBeside(known, far).flatMap((near) => beyond(known, near))) {
        const smells = known.places[at]?.smell && !isDoubtful(at);
        if (smells) sources.set(at, (sources.get(at) ?? new Set<number>()).add(far));
      }
    }
    return [...sources].map(([at, far]) => (
      { at, far: [...far], closed: !beyond(known, at).some(isDoubtful) }
    ));
  }

  #suspects({ far }: Scent): number[] {
    return far.filter((at) => !this.noOtyugh.has(at));
  }

  /** The proof that a closed scent comes from its suspects, and then one more step. */
  #narrowed({ at, far }: Scent, step: string): Proof {
    const cleared = far.flatMap((each) => this.noOtyugh.get(each) ?? []);
    return together(...cleared, { clues: [at], steps: [step] });
  }

  #followSmell(scent: Scent, scents: readonly Scent[]): void {
    const suspects = this.#suspects(scent);
    const faint = this.#known.places[scent.at].smell === "faint";
    const here = this.#name(scent.at);
    const isSettled = scent.closed && suspects.length === (faint ? 1 : 2);
    for (const at of isSettled ? suspects.filter((at) => !this.lairs.has(at)) : []) {
      const names = listOf(suspects.map((each) => this.#name(each)));
      const step = faint
        ? `The faint smell at ${here} can only come from ${names}.`
        : `The strong smell at ${here} needs two Otyughs, and only ${names} are left.`;
      this.lairs.set(at, this.#narrowed(scent, step));
    }
    if (faint && suspects.length > 1) this.#explainAway(scent, scents);
  }

  /** A faint smell is one Otyugh. Once that is known to be among some places, the rest are clear. */
  #explainAway(scent: Scent, scents: readonly Scent[]): void {
    const suspects = this.#suspects(scent);
    const source = this.#sourceAmong(suspects, scents);
    if (!source) return;
    for (const at of suspects.filter((each) => !source.among.includes(each))) {
      const step = `That is the one Otyugh that ${this.#name(scent.at)} smells, ` +
        `so ${this.#name(at)} has none.`;
      this.noOtyugh.set(at, together(source.proof, { clues: [scent.at], steps: [step] }));
    }
  }

  #sourceAmong(
    suspects: readonly number[],
    scents: readonly Scent[],
  ): { among: readonly number[]; proof: Proof } | null {
    const lair = [...this.lairs].find(([at]) => suspects.includes(at));
    if (lair) return { among: [lair[0]], proof: lair[1] };
    const narrower = scents.filter(({ closed }) => closed).find((other) => {
      const some = this.#suspects(other);
      return some.length < suspects.length && some.every((at) => suspects.includes(at));
    });
    if (!narrower) return null;
    const among = this.#suspects(narrower);
    const names = listOf(among.map((at) => this.#name(at)), "or");
    const step = `The smell at ${this.#name(narrower.at)} comes from ${names}.`;
    return { among, proof: this.#narrowed(narrower, step) };
  }

  /** A pit and an Otyugh never share a place. */
  #followDrafts(at: number): void {
    if (this.noPit.has(at) || this.lairs.has(at) || this.pits.has(at)) return;
    const known = this.#known;
    for (const near of exploredBeside(known, at)) {
      const others = beyond(known, near).filter((other) => other !== at && !known.places[other])
        .map((other) => this.noPit.get(other) ?? this.lairs.get(other));
      if (!this.pits.has(at) && others.every((proof) => proof !== undefined)) {
        const step = `The draft at ${this.#name(near)} can only be a pit at ${this.#name(at)}.`;
        const proof = together(...others, { clues: [near], steps: [step] });
        this.pits.set(at, proof);
        if (!this.noOtyugh.has(at)) this.noOtyugh.set(at, proof);
      }
    }
  }
}

function stated(step: string): Proof {
  return { clues: [], steps: [step] };
}
