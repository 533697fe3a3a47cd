import { UserError } from '../../base/user-error';
import type { Call } from '../../context/call';
import { resolveSelection } from '../../context/selection';
import { PhraseSearch } from '../../store/phrase-search';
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
  const unreadable = entries.find(
    (entry) => /\*|(?<![\p{L}\p{N}])\p{N}+(?![\p{L}\p{N}])/u.test(entry) || !/\p{L}/u.test(entry),
  );
  if (unreadable)
    throw new UserError(`Lectio cannot count “${unreadable}”: it counts words, and neither numbers nor wildcards.`);
  const corpus = await call.corpus();
  const { language, works, ...timeline } = await datedWorks(call, options);
  const counted = [];
  for (const words of entries) {
    const forms = resolveSelection(corpus, { text: words, language }).document.forms();
    if (forms.length > 1 && works.some(({ ordered }) => !ordered)) {
      throw new UserError(
        `“${words}” is a phrase, and some of these texts are word counts without word order. Chart single words, or filter those texts out.`,
      );
    }
    const search = new PhraseSearch(corpus.lexicon(language), forms, options.allForms ? 'stem' : 'form');
    const counts = new Float64Array(works.length);
    for (const [index, { documents }] of works.entries()) {
      for (const document of documents) counts[index] += search.in(document).length;
      await call.job.yieldOrCancel();
    }
    const shares = counts.map((count, index) => count / works[index].words);
    counted.push({ words, occurrences: counts.reduce((sum, count) => sum + count), shares });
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
