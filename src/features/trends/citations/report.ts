import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { firstMatches } from '../../../base/matching';
import { UserError } from '../../../base/user-error';
import { counted } from '../../../base/wording';
import type { Call } from '../../../context/call';
import { remembered } from '../../../context/remembered';
import { yearOf } from '../../../corpus/dates';
import { topIndices } from '../../../numeric/arrays';
import { qValues } from '../../../numeric/false-discovery';
import { readCitations, seriesFor } from './table';
import { bestLag, FEWEST_OVERLAPPING, relationOf } from './lead-lag';
import { periodMeans, periodsOf } from '../statistics/periods';
import { datedWorks, shownModel, topicShares, type ShownModel } from '../timeline';

const CLOSEST_TOPICS = 5;
const LEAST_SHARE_OF_CLOSEST = 0.05;

/** Ids such as DOIs are the same in either case. */
async function tableAndWorks(call: Call, path: string) {
  const { works } = await call.corpus();
  const byId = new Map([
    ...works.map((work) => [work.id.toLowerCase(), work] as const),
    ...works.map((work) => [work.id, work] as const),
  ]);
  const workOf = (id: string) => byId.get(id) ?? byId.get(id.toLowerCase());
  const datesOf = (id: string) => ({ date: workOf(id)?.date ?? null });
  return { all: await readCitations(path, (id) => yearOf(datesOf(id)) ?? undefined), workOf, datesOf };
}

/** What a table has series for, the most cited first, and works that the filter leaves out last. */
export async function citedWorks(call: Call, { citations, typed }: { citations: string; typed: string }) {
  const modified = statSync(citations, { throwIfNoEntry: false })?.mtimeMs;
  const cited = await remembered(call, call.job, ['cited', citations, modified], async () => {
    const chosen = new Set(await call.subcorpus());
    const { all, workOf, datesOf } = await tableAndWorks(call, citations);
    const rows = all.map(({ id, label, total }) => {
      const work = workOf(id);
      const { title = null, authors = [] } = work ?? {};
      return {
        id,
        label,
        total,
        title,
        authors,
        ...datesOf(id),
        isFilteredOut: Boolean(work?.words && !chosen.has(work)),
      };
    });
    return rows.sort((a, b) => Number(a.isFilteredOut) - Number(b.isFilteredOut));
  });
  return firstMatches(cited, typed, ({ id, title, authors, date }) => [...authors, title, date?.year, id].join(' '));
}

/** How far each topic runs ahead of a yearly series, or behind it. Lags are in years, however wide the periods are. */
export async function leadAndLag(call: Call, options: ShownModel & { citations: string; work?: string }) {
  const { all, workOf, datesOf } = await tableAndWorks(call, options.citations);
  const { id, label, values } = seriesFor(all, options.work, options.citations);
  const other = values();
  const { language, works: dated } = await datedWorks(call, { language: options.language });
  const model = await shownModel(call, { ...options, language });
  const { works, shares } = await topicShares(model, dated);
  const years = periodsOf(
    works.map(({ date }) => date!.year),
    1,
  );
  const lags = [];
  for (const own of shares) {
    const yearly = new Map(periodMeans(years, own).map(({ mean }, index) => [years[index].year, mean]));
    lags.push({ plain: bestLag(yearly, other, false), detrended: bestLag(yearly, other, true) });
    await call.job.yieldOrCancel();
  }
  const qs = qValues(lags.map(({ detrended }) => detrended?.p ?? 1));

  const work = workOf(options.work ?? id) ?? workOf(id);
  const ofWork =
    work?.language === language ? (await topicShares(model, [work])).shares.flatMap((own) => [...own]) : [];
  const table = basename(options.citations);
  const isFiltered = call.settings.get('lectio.subcorpus').length > 0;
  if (!other.size) throw new UserError(`${table} has no numbers for “${id}”.`);
  return {
    work: { id: work?.id ?? id, title: work?.title ?? null, ...datesOf(work?.id ?? id) },
    label,
    series: [...other].sort(([a], [b]) => a - b).map(([year, value]) => ({ year, value })),
    /** The topics of the work itself, if it is in the corpus. */
    closest: topIndices(ofWork, CLOSEST_TOPICS, LEAST_SHARE_OF_CLOSEST).map((topic) => ({
      topic,
      share: ofWork[topic],
    })),
    topics: lags.map((lag, id) => ({
      id,
      ...lag,
      q: lag.detrended && qs[id],
      relation: relationOf(lag.detrended, qs[id]),
    })),
    /** Says that the filter does not reach the table, if there is a filter. */
    caveat: isFiltered
      ? `The filter chooses the texts behind the topics. The numbers are all those of ${table}, whatever the filter.`
      : null,
    /** Why no lag could be worked out, if none could. */
    problem: lags.some(({ plain }) => plain)
      ? null
      : `A lag needs ${FEWEST_OVERLAPPING} years that have both texts and a number in ${table}, and numbers that vary. It has ${counted(other.size, 'year')} for “${id}”, and no lag leaves enough. Choose an earlier work, or add years.`,
    provenance: await call.provenance({
      ...model.settings,
      table,
      series: id,
      ...(isFiltered && { 'the filter': 'applies to the topics, not to the table' }),
    }),
  };
}
