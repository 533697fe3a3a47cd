import { UserError } from '../../base/user-error';
import type { Call } from '../../context/call';
import { hitsPerWork, search, spellingsIn, type MatchBy } from '../concordance/api';
import { describedPeriods } from './report';
import { datedWorks, type TimelineOptions } from './timeline';
import { trendsOf } from './statistics/verdicts';

const MOST_ENTRIES = 8;
const MOST_SPELLINGS = 12;

/** The course of concordance queries, parted by commas. Their share of a work is their count over its words. */
export async function wordTrends(call: Call, options: TimelineOptions & { words: string; by?: MatchBy }) {
  // A comma within brackets belongs to its query.
  const typed = options.words.match(/(?:\[[^[\]]*\]|\{[^{}]*\}|[^,;\n])+/g) ?? [];
  const entries = [...new Set(typed.map((entry) => entry.trim().replace(/\s+/g, ' ')))].filter(Boolean);
  if (!entries.length || entries.length > MOST_ENTRIES)
    throw new UserError(`Give up to ${MOST_ENTRIES} words or phrases, parted by commas.`);
  const { language, works, ...timeline } = await datedWorks(call, options);
  const { by = 'form' } = options;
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
    const dated = new Set(works);
    const spellings = spellingsIn(found, (work) => dated.has(work));
    counted.push({ words, occurrences, spellings, shares: works.map((work) => counts.get(work)! / work.words) });
  }
  const found = counted.filter(({ occurrences }) => occurrences);
  const courses = await trendsOf(
    timeline,
    found.map(({ shares }) => shares),
    () => call.job.yieldOrCancel(),
  );
  const settings = {
    words: entries,
    'matched by': by,
    language,
    'years to a period': timeline.periodYears,
  };
  return {
    entries: found.map(({ words, occurrences, spellings }, index) => ({
      words,
      occurrences,
      spellings: spellings.slice(0, MOST_SPELLINGS),
      spellingCount: spellings.length,
      ...courses[index],
    })),
    language,
    by,
    /** Whether the year of an edition dates some of the works. */
    editions: works.some(({ date }) => date?.kind === 'edition'),
    absent: counted.filter(({ occurrences }) => !occurrences).map(({ words }) => words),
    ...describedPeriods(timeline),
    provenance: await call.provenance(settings),
  };
}
