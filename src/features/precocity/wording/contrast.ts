import type { Comparison } from '../comparison/comparison';
import { around, sideOf, SIDES, type Side } from '../comparison/timeline';
import type { GenreFactors } from './genres';
import { Period, type Reference } from './period';

/** A change counts half where its t² among the authors is this. */
const HALF_TRUSTED = 3;
/** A change does not count at all if in effect only so many authors make it, and fully from so many. */
const USERS = { none: 1.2, full: 2.2 };
/** Each side's rate is drawn towards that of both, as by so many more authors. It tells where a side has few. */
const PRIOR_AUTHORS = 2;
/** In uses, added on both sides. */
const PSEUDOCOUNT = 0.5;
/** The genre factors are weighed anew only for a work whose exclusions hold more than this share of a side. */
const NOTICEABLE = 0.02;

/** The past and the future of one work at a time. Going through the works in order of date is fastest. */
export class Contrast {
  readonly periods: Record<Side, Period>;
  /** The years whose works are in each period. */
  private readonly held: Record<Side, Set<number>> = { past: new Set(), future: new Set() };
  private withdrawn: [Period, Reference][] = [];
  private year?: number;
  private yearsExcess?: Float64Array;
  private excess!: Float64Array;
  private pseudoRate = 0;
  private authors = { past: 0, future: 0 };
  /** A term's weight and surprisal hold while its stamp is the current one. */
  private stamp = 0;
  private readonly stamps: Uint32Array;
  private readonly weights: Float64Array;
  private readonly surprisals: Float64Array;

  constructor(
    private readonly comparison: Comparison,
    terms: number,
    private readonly factors: GenreFactors,
    /** Undefined for a work that is compared with nothing. */
    private readonly referenceOf: (work: number) => Reference | undefined,
    private readonly partOf: (passage: number) => Reference,
  ) {
    this.periods = { past: new Period(terms), future: new Period(terms) };
    this.stamps = new Uint32Array(terms);
    [this.weights, this.surprisals] = [new Float64Array(terms), new Float64Array(terms)];
  }

  /** Turns to a work, without its authors' other works and the passages that quote it. False if a side is left empty. */
  face(work: number): boolean {
    const { timeline, window, quoting, workOf } = this.comparison;
    const cohort = timeline.cohortOf[work];
    this.setWithdrawn(1);
    this.withdrawn = [];
    if (cohort.year !== this.year) this.moveTo(cohort.year);
    const { past, future } = this.periods;
    const [pastWeight, futureWeight] = [past.weight, future.weight];
    const withdraw = (other: number, part?: number) => {
      const { year } = timeline.works[other];
      const side = year < cohort.year ? 'past' : 'future';
      const whole = this.held[side].has(year) && this.referenceOf(other);
      if (whole) this.withdrawn.push([this.periods[side], part === undefined ? whole : this.partOf(part)]);
    };
    const relatives = timeline.relatives(cohort, around(cohort.year, window));
    for (const { works } of relatives) for (const other of works) withdraw(other);
    for (const passage of Array.from(quoting[work]))
      if (!relatives.includes(timeline.cohortOf[workOf[passage]])) withdraw(workOf[passage], passage);
    this.setWithdrawn(-1);
    if (!past.words || !future.words) return false;
    const share = 1 - Math.min(past.weight / pastWeight, future.weight / futureWeight);
    this.excess = share > NOTICEABLE ? this.currentExcess() : (this.yearsExcess ??= this.excessOfYear());
    this.stamp++;
    return true;
  }

  /** The log of how much likelier the future makes a term than the past does, as far as that can be trusted. */
  weight(term: number): number {
    if (this.stamps[term] !== this.stamp) {
      const { past, future } = this.periods;
      const rate = (past.sums[3 * term + 1] / past.weight + future.sums[3 * term + 1] / future.weight) / 2;
      this.stamps[term] = this.stamp;
      this.weights[term] = this.trustedLogRatio(term) - this.factors.correction(term, this.excess);
      this.surprisals[term] = -Math.log(Math.max(0, rate) + this.pseudoRate);
    }
    return this.weights[term];
  }

  /** −log of a term's rate over both sides. Ask for its weight first. */
  surprisal(term: number): number {
    return this.surprisals[term];
  }

  /** From 0 to 1: how far the authors agree that a term's rate has changed. */
  trust(term: number): number {
    const { past, future } = this.periods;
    const at = 3 * term;
    if (!past.sums[at] && !future.sums[at]) return 0;
    const { past: earlier, future: later } = this.authors;
    const before = past.sums[at + 1] / past.weight;
    const after = future.sums[at + 1] / future.weight;
    const squaresBefore = past.sums[at + 2] / past.weight;
    const squaresAfter = future.sums[at + 2] / future.weight;
    const users = after > before ? (later * after ** 2) / squaresAfter : (earlier * before ** 2) / squaresBefore;
    // Where a side has only one or two authors, half of them must do.
    const least = Math.min(USERS.none, (after > before ? later : earlier) / 2);
    const breadth = Math.min(1, (users - least) / (USERS.full - USERS.none));
    if (!(breadth > 0)) return 0;
    const squares = (earlier * squaresBefore + later * squaresAfter) / (earlier + later);
    const chance = Math.max(0, squares - this.pooled(before, after) ** 2) * (1 / earlier + 1 / later);
    const change = (after - before) ** 2;
    return change && (breadth * change) / (change + HALF_TRUSTED * chance);
  }

  private pooled(before: number, after: number): number {
    const { past, future } = this.authors;
    return (past * before + future * after) / (past + future);
  }

  private trustedLogRatio(term: number): number {
    const trust = this.trust(term);
    if (!trust) return 0;
    const { authors, periods, pseudoRate } = this;
    const before = periods.past.sums[3 * term + 1] / periods.past.weight;
    const after = periods.future.sums[3 * term + 1] / periods.future.weight;
    const prior = PRIOR_AUTHORS * this.pooled(before, after);
    const earlier = (authors.past * before + prior) / (authors.past + PRIOR_AUTHORS);
    const later = (authors.future * after + prior) / (authors.future + PRIOR_AUTHORS);
    return trust * Math.log((later + pseudoRate) / (earlier + pseudoRate));
  }

  private currentExcess(): Float64Array {
    return this.factors.excessOf((term) => this.trustedLogRatio(term));
  }

  private excessOfYear(): Float64Array {
    this.setWithdrawn(1);
    const excess = this.currentExcess();
    this.setWithdrawn(-1);
    return excess;
  }

  private setWithdrawn(sign: 1 | -1): void {
    for (const [period, reference] of this.withdrawn) period.add(reference, sign);
    this.prepare();
  }

  private prepare(): void {
    const { past, future } = this.periods;
    this.pseudoRate = (PSEUDOCOUNT * (1 / past.words + 1 / future.words)) / 2;
    this.authors = { past: past.effectiveAuthors, future: future.effectiveAuthors };
  }

  private moveTo(year: number): void {
    const { timeline, window } = this.comparison;
    for (const side of SIDES) {
      const [held, wanted] = [this.held[side], new Set(timeline.yearsIn(sideOf(year, side, window)))];
      for (const each of new Set([...held, ...wanted])) {
        if (held.has(each) === wanted.has(each)) continue;
        for (const reference of timeline.worksOf(each).map(this.referenceOf))
          if (reference) this.periods[side].add(reference, held.has(each) ? -1 : 1);
      }
      this.held[side] = wanted;
    }
    this.year = year;
    this.yearsExcess = undefined;
  }
}
