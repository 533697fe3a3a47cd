import { yearOf } from '../../corpus/dates';
import { yearOrFirst } from '../../numeric/years';
import type { Work } from '../../store/works';
import { authorCount, groupTest, type Period } from './group';

/** How much of some works a word makes up, and how many of them and of their authors use it. */
export interface Usage {
  occurrences: number;
  words: number;
  perTenThousand: number;
  worksUsing: number;
  works: number;
  authorsUsing: number;
  authors: number;
}

export interface Spread {
  whole: Usage;
  /** In order. A period without texts is left out, since it has no rate. */
  periods: (Period & Usage)[];
  undated: Usage | null;
}

const MOST_PERIODS = 24;
const PERIOD_LENGTHS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1000];

/** `occurrences` holds every work that was searched, with or without any. */
export function spreadOf(occurrences: Map<Work, number>): Spread {
  const usageOf = (works: Work[]): Usage => {
    const using = works.filter((work) => occurrences.get(work));
    const total = using.reduce((sum, work) => sum + occurrences.get(work)!, 0);
    const words = works.reduce((sum, work) => sum + work.words, 0);
    return {
      occurrences: total,
      words,
      perTenThousand: (10_000 * total) / words,
      worksUsing: using.length,
      works: works.length,
      authorsUsing: authorCount(using),
      authors: authorCount(works),
    };
  };
  const all = [...occurrences.keys()];
  const undated = all.filter((work) => yearOf(work) === null);
  const dated = all.filter((work) => yearOf(work) !== null).sort((a, b) => a.date!.year - b.date!.year);
  const years = dated.length ? dated.at(-1)!.date!.year - dated[0].date!.year : 0;
  const length = PERIOD_LENGTHS.find((each) => years / each < MOST_PERIODS) ?? PERIOD_LENGTHS.at(-1)!;
  const starts = [...new Set(dated.map((work) => Math.floor(work.date!.year / length) * length))];
  return {
    whole: usageOf(all),
    periods: starts.map((from) => {
      const period = { from: yearOrFirst(from), to: from + length - 1 };
      return { ...period, ...usageOf(dated.filter(groupTest({ years: period }, dated))) };
    }),
    undated: undated.length ? usageOf(undated) : null,
  };
}
