import { UserError } from '../../../base/user-error';
import { languageShares, type Call } from '../../../context/call';
import { stopWords } from '../../../context/stop-words';
import { rankGroups, venueReader } from '../ranking/groups';
import type { Choices } from '../options';
import { availableOutcomes, columnsOf, readOutcome, usualOutcome } from '../regression/outcomes';
import { rankWorks, regressOn, type Ranked } from '../ranking/ranking';
import { LEAST_OBSERVATIONS } from '../regression/regression';
import { reasonsIn, type Reason } from '../explain/reasons';
import { studyOf, type Study } from '../study';
import { LEAST_AUTHORS } from '../comparison/timeline';

const EXPLAINED = { works: 500, phrases: 5 };

/** A fault in a column that was asked for is an error; in the usual one it only costs the regression. */
function regressionOf(ranked: Ranked[], asked?: string) {
  const works = ranked.map(({ work }) => work);
  const column = asked ?? usualOutcome(works);
  const none = (noRegression: string) => ({ regression: null, noRegression });
  if (column === undefined)
    return none(
      'To test precocity against other evidence, add a column to the metadata: citations, birth, or any with yes and no.',
    );
  try {
    const outcome = readOutcome(works, column);
    const fit = regressOn(ranked, outcome);
    if (fit) return { regression: { ...fit, outcome: outcome.column, label: outcome.label }, noRegression: null };
    const known = outcome.values.filter((value) => value !== null).length;
    return none(
      `A regression needs ${LEAST_OBSERVATIONS} scored works that differ in date, in score and in “${outcome.column}”, which is known for ${known}.`,
    );
  } catch (error) {
    if (asked === undefined && error instanceof UserError) return none(error.message);
    throw error;
  }
}

/** The phrases of the leading works, by their index. Others' are found when they are asked for. */
function leadingPhrases(call: Call, study: Study, ranked: Ranked[]): Promise<Map<number, Reason[]>> {
  const leading = ranked.slice(0, EXPLAINED.works).sort((a, b) => a.work.year - b.work.year);
  const inputs = [
    leading.map(({ index, standing }) => [index, standing < 0]),
    [...stopWords(call, study.lexicon.language)],
  ];
  return study.keep('phrases', inputs, call.job, async (job) => {
    const reasons = await reasonsIn(call, study, job);
    const found = new Map<number, Reason[]>();
    for (const { index, standing } of leading) {
      job.report('Finding the phrases responsible', found.size / leading.length);
      found.set(index, reasons({ work: index }, standing < 0 ? -1 : 1, EXPLAINED.phrases));
      await job.yieldOrCancel();
    }
    return found;
  });
}

export async function precocityReport(call: Call, { outcome, ...choices }: Choices & { outcome?: string }) {
  const study = await studyOf(call, choices);
  const ranked = rankWorks(study, study.options.workScore);
  const outcomes = availableOutcomes(ranked.map(({ work }) => work));
  const citations =
    outcomes.find(({ kind, column }) => kind === 'citations' && column === outcome) ??
    outcomes.find(({ kind }) => kind === 'citations');
  const phrases = await leadingPhrases(call, study, ranked);
  const { timeline, window, first, quoting, naming } = study.comparison;
  const venueOf = venueReader(columnsOf(study.all));
  const works = ranked.map(({ work, index, novelty, transience, precocity, standing, rankRange, passages }, place) => {
    const { id, title, authors, year, words } = work;
    const [venue, rank] = [venueOf(work), place + 1];
    // prettier-ignore
    return {
      id, title, authors, year, words, venue, novelty, transience, precocity, rank, rankRange, standing, passages,
      past: timeline.spanOf(year, 'past', window),
      future: timeline.spanOf(year, 'future', window),
      phrases: phrases.get(index) ?? null,
      endsDropped: passages < first[index + 1] - first[index],
      isQuoted: quoting[index].length + naming[index].length > 0,
    };
  });
  const members = works.map(({ authors, venue, standing, precocity }, place) => ({
    authors,
    venue,
    standing,
    precocity,
    citations: citations?.values[place] ?? null,
  }));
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
    unscored: study.all.flatMap((work) => {
      const reason = study.whyUnscored(work);
      const { id, title, authors, date, words } = work;
      return reason ? { id, title, authors, year: date?.year ?? null, words, venue: venueOf(work), reason } : [];
    }),
    authors: rankGroups(members, ({ authors }) => authors),
    venues: rankGroups(members, ({ venue }) => (venue ? [venue] : [])),
    citationColumn: citations?.column ?? null,
    outcomes: outcomes.map(({ column, label }) => ({ column, label })),
    /** Whether the metadata has anything to test precocity against. */
    hasEvidence: outcomes.length > 0 || usualOutcome(ranked.map(({ work }) => work)) !== undefined,
    ...regressionOf(ranked, outcome),
    provenance: await call.provenance(study.settings),
  };
}
