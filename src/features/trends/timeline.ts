import { UserError } from '../../base/user-error';
import { HOW_TO_DATE } from '../../base/wording';
import type { Call } from '../../context/call';
import { topicModel, type TopicModel } from '../../models/topics/model';
import type { Mixtures } from '../../models/topics/reader';
import type { TopicOptions } from '../../models/topics/training';
import type { Work } from '../../store/works';
import { periodsOf, periodWidth } from './statistics/periods';
import { FEWEST_PERIODS, type Timeline } from './statistics/verdicts';

export interface TimelineOptions {
  language?: string;
  /** Years to a period; by default as few as the works allow. */
  period?: number;
}

/** Names the model that a page is showing, so that a topic's number cannot come to mean another topic. */
export interface ShownModel extends TopicOptions {
  model?: string;
}

/** A joint work goes with its first author, and an anonymous one stands alone. */
export function authorNumbers(works: Work[]): number[] {
  const numbers = new Map<unknown, number>();
  return works.map((work) => {
    const author = work.authors[0] ?? work;
    return numbers.get(author) ?? numbers.set(author, numbers.size).size - 1;
  });
}

export function timelineOf(works: Work[], period?: number): Timeline & { periodYears: number } {
  if (period !== undefined && !(Number.isInteger(period) && period > 0))
    throw new UserError('A period is a whole number of years.');
  const years = works.map(({ date }) => date!.year);
  const periodYears = period ?? periodWidth(years);
  const periods = periodsOf(years, periodYears);
  if (periods.length >= FEWEST_PERIODS) return { years, authors: authorNumbers(works), periodYears, periods };
  throw new UserError(
    new Set(years).size >= FEWEST_PERIODS
      ? `A trend needs at least ${FEWEST_PERIODS} periods, and ${periodYears} years to a period leaves ${periods.length}. Choose shorter periods.`
      : `A trend needs texts from at least ${FEWEST_PERIODS} different years, and these have ${new Set(years).size}. Add texts, widen the filter, or date more of them. ${HOW_TO_DATE}`,
  );
}

/**
 * An edition may be centuries later than its work, so its year counts only where the works' own are too few, as in a
 * library's scans. Fails at once, before any topics are learnt, where there are too few dates.
 */
export async function datedWorks(call: Call, options: TimelineOptions) {
  const { language, works: all, leftOut } = await call.worksInOneLanguage(options.language);
  const dated = all.filter(({ date }) => date);
  const own = dated.filter(({ date }) => date!.kind === 'work');
  const works = new Set(own.map(({ date }) => date!.year)).size >= FEWEST_PERIODS ? own : dated;
  if (!works.length)
    throw new UserError(`None of these texts has a date, so there is no trend to show. ${HOW_TO_DATE}`);
  return {
    language,
    works,
    leftOut,
    undated: all.length - dated.length,
    editionsLeftOut: dated.length - works.length,
    ...timelineOf(works, options.period),
  };
}

export async function shownModel(call: Call, options: ShownModel): Promise<TopicModel> {
  const model = await topicModel(call, options);
  if (options.model === undefined || options.model === model.id) return model;
  throw new UserError('The topics have been learnt again since this page was made. Run Show Trends to see them.');
}

/** Adds up in `sums` a work's topics: each chunk's shares times its words. Returns their total. */
function addShares(sums: Float64Array, parts: Mixtures[]): number {
  let total = 0;
  for (const { shares, counted } of parts) {
    for (let chunk = 0, at = 0; chunk < counted.length; chunk++) {
      for (let topic = 0; topic < sums.length; topic++) sums[topic] += counted[chunk] * shares[at++];
    }
  }
  for (let topic = 0; topic < sums.length; topic++) total += sums[topic];
  return total;
}

export interface WorkShares {
  works: Work[];
  /** For each topic, its share of each work. */
  shares: Float64Array[];
}

/** Of the works in which the model knows some words. */
export async function topicShares(model: TopicModel, all: Work[]): Promise<WorkShares> {
  const mixtures = await model.mixtures(all.flatMap(({ documents }) => documents));
  const works: Work[] = [];
  const shares = model.topics.map(() => new Float64Array(all.length));
  const sums = new Float64Array(model.topicCount);
  let end = 0;
  for (const work of all) {
    const total = addShares(sums.fill(0), mixtures.slice(end, (end += work.documents.length)));
    if (!total) continue;
    for (let topic = 0; topic < sums.length; topic++) shares[topic][works.length] = sums[topic] / total;
    works.push(work);
  }
  return { works, shares: shares.map((own) => own.subarray(0, works.length)) };
}
