import { kernelsOf } from '../../../numeric/linear-memory';
import type { Comparison } from '../comparison/comparison';
import { around, sideOf, SIDES, type Side } from '../comparison/timeline';
import code from './contrast.as.ts?wasm';
import type { GenreFactors } from './genres';
import type { Reference } from './references';
import { MOST_TERMS, type Bag } from './grams';

const withKernels = kernelsOf<Record<'count' | 'weigh', (...numbers: number[]) => void>>(code);

/** In uses, added on both sides. */
const PSEUDOCOUNT = 0.5;
/** The genre factors are weighed anew only for a work whose exclusions hold more than this share of a side. */
const NOTICEABLE = 0.02;
/** A bag has at most so many entries. */
const ROOM = 2 * MOST_TERMS;

/** The totals of one side's works. */
class Period {
  years = new Set<number>();
  words = 0;
  weight = 0;
  private readonly authors: Float64Array;
  /** The sum of the squares of the authors' weights. */
  private squares = 0;

  constructor(authors: number) {
    this.authors = new Float64Array(authors);
  }

  /** Kish's effective sample size. */
  get effectiveAuthors(): number {
    return this.weight ** 2 / this.squares;
  }

  add({ words, author, weight }: Reference, sign: number): void {
    this.squares -= this.authors[author] ** 2;
    this.squares += (this.authors[author] += sign * weight) ** 2;
    this.words += sign * words;
    this.weight += sign * weight;
  }
}

/** The past and the future of one work at a time. Going through the works in order of date is fastest. */
export class Contrast {
  private readonly periods: Record<Side, Period>;
  private readonly memory;
  /** Addresses, since asking an array for its own is slow. */
  private readonly at;
  private withdrawn: [Side, Reference][] = [];
  private year?: number;
  private yearsCorrections!: Float32Array;
  private corrections!: Float32Array;

  constructor(
    private readonly comparison: Comparison,
    terms: number,
    private readonly factors: GenreFactors,
    private readonly references: Reference[],
    private readonly partOf: (passage: number) => Reference,
    private readonly isCompared: (work: number) => boolean = () => true,
  ) {
    const { length } = comparison.timeline.cohorts;
    this.periods = { past: new Period(length), future: new Period(length) };
    const each = [Float32Array, terms] as const;
    this.memory = withKernels({
      ...{ bag: [Uint32Array, ROOM], sums: [Float64Array, 4 * terms], uses: [Int32Array, 2 * terms] },
      ...{ trusts: each, logRatios: each, logRates: each },
    });
    const { bag, sums, uses } = this.memory;
    this.at = { bag: bag.byteOffset, sums: sums.byteOffset, uses: uses.byteOffset };
  }

  /**
   * Weighs a work's terms, without its authors' other works and the passages that quote it. False if that leaves a
   * side empty.
   */
  face(work: number): boolean {
    const { timeline, window, quoting, workOf } = this.comparison;
    const cohort = timeline.cohortOf[work];
    for (const [side, reference] of this.withdrawn.splice(0)) this.add(side, reference, 1);
    if (cohort.year !== this.year) this.moveTo(cohort.year);
    const { past, future } = this.periods;
    const [pastWeight, futureWeight] = [past.weight, future.weight];
    const withdraw = (other: number, passage?: number) => {
      const { year } = timeline.cohortOf[other];
      const side = year < cohort.year ? 'past' : 'future';
      if (!this.periods[side].years.has(year) || !this.isCompared(other)) return;
      const reference = passage === undefined ? this.references[other] : this.partOf(passage);
      this.add(side, reference, -1);
      this.withdrawn.push([side, reference]);
    };
    const relatives = timeline.relatives(cohort, around(cohort.year, window));
    for (const { works } of relatives) for (const other of works) withdraw(other);
    for (const passage of quoting[work])
      if (!relatives.includes(timeline.cohortOf[workOf[passage]])) withdraw(workOf[passage], passage);
    if (!past.words || !future.words) return false;
    const share = 1 - Math.min(past.weight / pastWeight, future.weight / futureWeight);
    this.corrections = share > NOTICEABLE ? this.genreCorrections() : this.yearsCorrections;
    this.weigh(this.references[work].bag);
    return true;
  }

  /** The log of how much likelier the future makes one of the work's terms than the past does, as far as that can be trusted. */
  weight(term: number): number {
    return this.memory.logRatios[term] - (term < this.corrections.length ? this.corrections[term] : 0);
  }

  /** −log of its rate over both sides. */
  surprisal(term: number): number {
    return -this.memory.logRates[term];
  }

  /** From 0 to 1: how far the authors agree that its rate has changed. */
  trust(term: number): number {
    return this.memory.trusts[term];
  }

  uses(term: number, side: Side): number {
    return this.memory.uses[2 * term + Number(side === 'future')];
  }

  words(side: Side): number {
    return this.periods[side].words;
  }

  private add(side: Side, reference: Reference, sign: number): void {
    const { bag, weight, words } = reference;
    const { at, memory } = this;
    const half = Number(side === 'future');
    memory.bag.set(bag);
    memory.kernels.count(at.bag, bag.length, at.sums + 16 * half, at.uses + 4 * half, weight, 1e6 / words, sign);
    this.periods[side].add(reference, sign);
  }

  private weigh(terms: Bag): void {
    const { kernels, bag, sums, trusts, logRatios, logRates } = this.memory;
    const { past, future } = this.periods;
    bag.set(terms);
    kernels.weigh(
      bag.byteOffset,
      terms.length,
      sums.byteOffset,
      past.weight,
      future.weight,
      past.effectiveAuthors,
      future.effectiveAuthors,
      (PSEUDOCOUNT * (1e6 / past.words + 1e6 / future.words)) / 2,
      trusts.byteOffset,
      logRatios.byteOffset,
      logRates.byteOffset,
    );
  }

  private genreCorrections(): Float32Array {
    this.weigh(this.factors.terms);
    return this.factors.corrections(this.memory.logRatios);
  }

  private moveTo(year: number): void {
    const { timeline, window } = this.comparison;
    for (const side of SIDES) {
      const [held, wanted] = [this.periods[side].years, new Set(timeline.yearsIn(sideOf(year, side, window)))];
      for (const each of new Set([...held, ...wanted])) {
        if (held.has(each) === wanted.has(each)) continue;
        for (const work of timeline.worksOf(each))
          if (this.isCompared(work)) this.add(side, this.references[work], held.has(each) ? -1 : 1);
      }
      this.periods[side].years = wanted;
    }
    this.year = year;
    this.yearsCorrections = this.genreCorrections();
  }
}
