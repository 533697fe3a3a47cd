import { languageShares, type Call } from '../../../context/call';
import { stopWords } from '../../../context/stop-words';
import { LEAST_AUTHORS } from '../comparison/timeline';
import { reasonsIn, type Reason } from '../explain/reasons';
import type { Choices } from '../options';
import { venueReader } from '../ranking/groups';
import { rankWorks, type Ranked } from '../ranking/ranking';
import { columnsOf, hasEvidence } from '../regression/outcomes';
import { studyOf, type Study } from '../study';
import { precocityGroups, precocityRegression } from './evidence';

const EXPLAINED = { works: 500, phrases: 5 };

/** The phrases of the leading works, by their index. Others' are found when they are asked for. */
function leadingPhrases(call: Call, study: Study, ranked: Ranked[]): Promise<Map<number, Reason[]>> {
  const leading = ranked.slice(0, EXPLAINED.works).sort((a, b) => a.year - b.year);
  const inputs = [
    leading.map(({ index, zScore }) => [index, zScore < 0]),
    [...stopWords(call, study.lexicon.language)],
  ];
  return study.keep('phrases', inputs, call.job, async (job) => {
    const reasons = await reasonsIn(call, study, job);
    const found = new Map<number, Reason[]>();
    for (const { index, zScore } of leading) {
      job.report('Finding the phrases responsible', found.size / leading.length);
      found.set(index, reasons({ work: index }, zScore < 0 ? -1 : 1, EXPLAINED.phrases));
      await job.yieldOrCancel();
    }
    return found;
  });
}

async function rankingOf(call: Call, choices: Choices) {
  const study = await studyOf(call, choices);
  const ranked = rankWorks(study);
  const phrases = await leadingPhrases(call, study, ranked);
  const { timeline, window, first, quoting, naming } = study.comparison;
  const spans = new Map(timeline.years.map((year) => [year, timeline.spansOf(year, window)]));
  const venueOf = venueReader(columnsOf(study.all));
  const works = ranked.map(({ work, index, novelty, transience, precocity, zScore, rankRange, passages }, place) => ({
    id: work.id,
    title: work.title,
    authors: work.authors,
    year: work.year,
    words: work.words,
    venue: venueOf(work),
    novelty,
    transience,
    precocity,
    rank: place + 1,
    rankRange,
    standing: zScore,
    passages,
    past: spans.get(work.year)!.past,
    future: spans.get(work.year)!.future,
    phrases: phrases.get(index) ?? null,
    endsDropped: passages < first[index + 1] - first[index],
    isQuoted: quoting[index].length + naming[index].length > 0,
  }));
  const scored = new Set(works.map(({ id }) => id));
  return {
    ...study.options,
    language: study.lexicon.language,
    languages: languageShares(await call.subcorpus()),
    leftOut: study.leftOut,
    window: study.window.years,
    windowAsked: study.options.window,
    windowReason: study.window.reason,
    leastAuthors: LEAST_AUTHORS,
    scholarship: study.scholarship,
    tuning: study.tuning,
    staleTopics: study.staleTopics ?? false,
    works,
    unscored: study.all
      .filter(({ id }) => !scored.has(id))
      .map((work) => {
        const { id, title, authors, date, words } = work;
        const reason = study.whyUnscored(work)!;
        return { id, title, authors, year: date?.year ?? null, words, venue: venueOf(work), reason };
      }),
    hasEvidence: hasEvidence(ranked.map(({ work }) => work)),
    provenance: await call.provenance(study.settings),
  };
}

/** Everything at once, for the command line. */
export const precocityReport = async (call: Call, { outcome, ...choices }: Choices & { outcome?: string }) => ({
  ...(await rankingOf(call, choices)),
  ...(await precocityGroups(call, { outcome, ...choices })),
  ...(await precocityRegression(call, { outcome, ...choices })),
});

/** What a panel shows first. The works come as columns, and the years compared with once a year: a third of the bytes. */
export async function precocityRanking(call: Call, choices: Choices) {
  const { works, ...report } = await rankingOf(call, choices);
  const column = <Key extends keyof (typeof works)[number]>(key: Key) => works.map((work) => work[key]);
  const ofYears = new Map(works.map((work) => [work.year, work]));
  return {
    ...report,
    columns: {
      ...{ id: column('id'), title: column('title'), authors: column('authors'), year: column('year') },
      ...{ novelty: column('novelty'), transience: column('transience'), precocity: column('precocity') },
      ...{ standing: column('standing'), rankRange: column('rankRange'), words: column('words') },
      ...{ passages: column('passages'), endsDropped: column('endsDropped') },
      phrases: column('phrases').slice(0, EXPLAINED.works),
    },
    spans: Object.fromEntries([...ofYears].map(([year, { past, future }]) => [year, { past, future }])),
    quoted: works.filter(({ isQuoted }) => isQuoted).length,
    hasVenues: works.some(({ venue }) => venue),
  };
}
