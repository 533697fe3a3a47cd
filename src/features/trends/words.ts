import { UserError } from '../../base/user-error';
import type { Call } from '../../context/call';
import { hitsPerWork, search, type MatchBy } from '../concordance/api';
import { describedPeriods } from './report';
import { datedWorks, type TimelineOptions } from './timeline';
import { trendsOf } from './trends';

const MOST_ENTRIES = 8;

/** The course of typed words or phrases, parted by commas. Their share of a work is their count over its words. */
export async function wordTrends(call: Call, options: TimelineOptions & { words: string; allForms?: boolean }) {
  const entries = [...new Set(options.words.split(/[,;\n]/).map((entry) => entry.trim().replace(/\s+/g, ' ')))].filter(
    Boolean,
  );
  if (!entries.length || entries.length > MOST_ENTRIES)
    throw new UserError(`Give up to ${MOST_ENTRIES} words or phrases, parted by commas.`);
  const { language, works, ...timeline } = await datedWorks(call, options);
  const by: MatchBy = options.allForms ? 'stem' : 'form';
  const counted = [];
  for (const words of entries) {
    const found = await search(call, { words, language, by });
    const counts = hitsPerWork(found.works, found.hits);
    if (works.some((work) => !counts.has(work))) {
      throw new UserError(
        `“${words}” is a phrase, and some of these texts are word counts without word order. Chart single words, or filter those texts out.`,
      );
    }
    const occurrences = works.reduce((sum, work) => sum + counts.get(work)!, 0);
    counted.push({ words, occurrences, shares: works.map((work) => counts.get(work)! / work.words) });
  }
  const found = counted.filter(({ occurrences }) => occurrences);
  const courses = await trendsOf(
    timeline.years,
    timeline.periods,
    found.map(({ shares }) => shares),
    () => call.job.yieldOrCancel(),
  );
  const settings = {
    words: entries,
    'all forms': Boolean(options.allForms),
    language,
    'years to a period': timeline.periodYears,
  };
  return {
    entries: found.map(({ words, occurrences }, index) => ({ words, occurrences, ...courses[index] })),
    absent: counted.filter(({ occurrences }) => !occurrences).map(({ words }) => words),
    ...describedPeriods(timeline),
    provenance: await call.provenance(settings),
  };
}
