import { UserError } from '../../../base/user-error';
import type { Call } from '../../../context/call';
import type { Choices } from '../options';
import { rankGroups, venueReader } from '../ranking/groups';
import { rankWorks, regressOn, type Ranked } from '../ranking/ranking';
import { availableOutcomes, columnsOf, readOutcome, usualOutcome } from '../regression/outcomes';
import { LEAST_OBSERVATIONS } from '../regression/regression';
import { studyOf } from '../study';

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

/** The regression on a column of the metadata, and the columns that could take its place. */
export async function precocityRegression(call: Call, { outcome, ...choices }: Choices & { outcome?: string }) {
  const study = await studyOf(call, choices);
  const ranked = rankWorks(study);
  return {
    outcomes: availableOutcomes(ranked.map(({ work }) => work)).map(({ column, label }) => ({ column, label })),
    ...regressionOf(ranked, outcome),
    provenance: await call.provenance(study.settings),
  };
}

/** Authors and venues, the furthest ahead first. `outcome` chooses among several columns of citations. */
export async function precocityGroups(call: Call, { outcome, ...choices }: Choices & { outcome?: string }) {
  const study = await studyOf(call, choices);
  const ranked = rankWorks(study);
  const counts = availableOutcomes(ranked.map(({ work }) => work)).filter(({ kind }) => kind === 'citations');
  const citations = counts.find(({ column }) => column === outcome) ?? counts.at(0);
  const members = ranked.map(({ work, zScore, precocity }, place) => {
    return { work, zScore, precocity, citations: citations?.values[place] ?? null };
  });
  const venueOf = venueReader(columnsOf(study.all));
  return {
    authors: rankGroups(members, ({ work }) => work.authors),
    venues: rankGroups(members, ({ work }) => [venueOf(work) ?? []].flat()),
    citationColumn: citations?.column ?? null,
    provenance: await call.provenance(study.settings),
  };
}
