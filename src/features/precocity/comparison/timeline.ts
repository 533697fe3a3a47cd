import { counted } from '../../../base/wording';
import { yearLabel } from '../../../corpus/dates';
import { lastAtMost } from '../../../numeric/arrays';
import { addYears } from '../../../numeric/years';
import { groupBy, groupByEach } from '../../../base/group-by';

/** All that the comparison needs to know of a work. */
export interface Dated {
  year: number;
  authors: string[];
}

/** The works of one year by the same authors. They are compared with the same texts, so they share their sums. */
export interface Cohort {
  year: number;
  authors: string[];
  /** The first of them, as a number. Authors are numbered from 0 in order of date. */
  author: number;
  works: number[];
}

export type Side = 'past' | 'future';

export interface Years {
  from: number;
  to: number;
}

/** Fewer on a side, and a score would say only whom the work resembles. */
export const LEAST_AUTHORS = 3;

/** Who wrote when. Works are known by their place in `works`. */
export class Timeline {
  /** In order. */
  readonly years: number[];
  /** By year. */
  readonly cohorts: Cohort[];
  readonly cohortOf: Cohort[];
  private readonly byYear: Map<number, Cohort[]>;
  private readonly byAuthor: Map<string, Cohort[]>;
  private readonly worksByYear: Map<number, number[]>;

  /** A year's works are listed by `order`. With `wholeWindows`, as in the paper, only the middle years are scored. */
  constructor(
    readonly works: readonly Dated[],
    order: Iterable<number> = works.keys(),
    readonly wholeWindows = true,
  ) {
    // Nothing says that two anonymous works share an author.
    const authorsOf = (work: number) => (works[work].authors.length ? works[work].authors : [`\n${work}`]);
    this.worksByYear = groupBy(order, (work) => works[work].year);
    this.years = [...this.worksByYear.keys()].sort((a, b) => a - b);
    const numbers = new Map<string, number>();
    const cohortsOf = (year: number) =>
      Array.from(groupBy(this.worksOf(year), (work) => authorsOf(work).join('\0')).values(), (members) => {
        const authors = authorsOf(members[0]);
        if (!numbers.has(authors[0])) numbers.set(authors[0], numbers.size);
        return { year, authors, author: numbers.get(authors[0])!, works: members };
      });
    this.byYear = new Map(this.years.map((year) => [year, cohortsOf(year)]));
    this.cohorts = [...this.byYear.values()].flat();
    this.cohortOf = new Array<Cohort>(works.length);
    for (const cohort of this.cohorts) for (const work of cohort.works) this.cohortOf[work] = cohort;
    this.byAuthor = groupByEach(this.cohorts, ({ authors }) => authors);
  }

  yearsIn({ from, to }: Years): number[] {
    return this.years.slice(lastAtMost(this.years, from - 1) + 1, lastAtMost(this.years, to) + 1);
  }

  worksOf(year: number): number[] {
    return this.worksByYear.get(year) ?? [];
  }

  /** The cohorts of those years that share an author with this one. */
  relatives({ authors }: Cohort, { from, to }: Years): Cohort[] {
    const found: Cohort[] = [];
    for (const author of authors)
      for (const other of this.byAuthor.get(author)!) if (from <= other.year && other.year <= to) found.push(other);
    return authors.length > 1 ? [...new Set(found)] : found;
  }

  /** How many others wrote in those years, up to `enough`. A team counts once, under its first author. */
  otherAuthors({ authors }: Cohort, { from, to }: Years, enough: number): number {
    const found = new Set<number>();
    for (let at = lastAtMost(this.years, from - 1) + 1; this.years[at] <= to; at++) {
      for (const other of this.byYear.get(this.years[at])!) {
        if (other.authors.some((author) => authors.includes(author))) continue;
        if (found.add(other.author).size === enough) return enough;
      }
    }
    return found.size;
  }

  /** Null where the cohort can be scored. */
  whyUnscored(cohort: Cohort, window: number): string | null {
    if (this.wholeWindows) return this.whyPartial(cohort, window);
    const side = SIDES.find((each) => !this.otherAuthors(cohort, sideOf(cohort.year, each, window), 1));
    if (!side) return null;
    const all = { from: this.years[0], to: this.years[this.years.length - 1] };
    const when = side === 'past' ? 'before' : 'after';
    return this.otherAuthors(cohort, sideOf(cohort.year, side, all.to - all.from), 1)
      ? `The corpus has nothing by another author in the ${counted(window, 'year')} ${when} it. A wider window would find some.`
      : `The corpus has nothing by another author from ${when} it.`;
  }

  /** The years on each side of a date from which the corpus has works, within the window. There must be some. */
  spansOf(year: number, window: number): Record<Side, Years> {
    const [past, future] = SIDES.map((side) => {
      const years = this.yearsIn(sideOf(year, side, window));
      return { from: years[0], to: years[years.length - 1] };
    });
    return { past, future };
  }

  private whyPartial(cohort: Cohort, window: number): string | null {
    const [first, last] = [this.years[0], this.years[this.years.length - 1]];
    const needs = `A score needs ${window === 1 ? 'a year' : `${window} years`} of texts on either side`;
    const { from, to } = around(cohort.year, window);
    if (from < first) return `${needs}, and the corpus begins in ${yearLabel(first)}.`;
    if (to > last) return `${needs}, and the corpus ends in ${yearLabel(last)}.`;
    for (const side of SIDES) {
      const years = sideOf(cohort.year, side, window);
      const others = this.otherAuthors(cohort, years, LEAST_AUTHORS);
      if (others < LEAST_AUTHORS)
        return `A score needs ${LEAST_AUTHORS} other authors on either side, and the corpus has ${others || 'none'} in ${yearsLabel(years)}. A wider window may find more.`;
    }
    return null;
  }

  scorable(window: number): Cohort[] {
    return this.cohorts.filter((cohort) => !this.whyUnscored(cohort, window));
  }
}

export const SIDES = ['past', 'future'] as const;

export const around = (year: number, window: number): Years => ({
  from: addYears(year, -window),
  to: addYears(year, window),
});

/** A work's own year belongs to neither side. */
export const sideOf = (year: number, side: Side, window: number): Years =>
  side === 'past'
    ? { from: addYears(year, -window), to: addYears(year, -1) }
    : { from: addYears(year, 1), to: addYears(year, window) };

export const yearsLabel = ({ from, to }: Years): string =>
  from === to ? yearLabel(from) : `${yearLabel(from)}–${yearLabel(to)}`;
