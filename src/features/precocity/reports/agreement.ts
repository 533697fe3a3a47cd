import { combinations, sampleRankCorrelation } from 'simple-statistics';
import { UserError } from '../../../base/user-error';
import type { Call } from '../../../context/call';
import { optionsOf, REPRESENTATIONS, type Choices, type RepresentationName } from '../options';
import { availableOutcomes } from '../regression/outcomes';
import { rankWorks, regressOn, type Ranked } from '../ranking/ranking';
import { LEAST_OBSERVATIONS } from '../regression/regression';
import { timelineOf, usableWorks, windowFor } from '../scope';
import { studyOf } from '../study';

const RULES = ['top quarter', 'all passages'] as const;

/** How far the three representations agree, and the paper's Table 1. Both use only the works that all three score. */
export async function compareRepresentations(call: Call, choices: Choices) {
  const options = optionsOf(call.settings, choices);
  const { works: dated } = await usableWorks(call, choices.language, options);
  const window = windowFor(timelineOf(dated, options), options.window).years;
  const methods: {
    representation: RepresentationName;
    workScore: (typeof RULES)[number];
    byId: Map<string, Ranked>;
  }[] = [];
  const missing: { representation: RepresentationName; reason: string }[] = [];
  const settings = {};
  for (const representation of REPRESENTATIONS) {
    try {
      const study = await studyOf(call, { ...choices, representation, window, published: options.published });
      for (const workScore of RULES)
        methods.push({
          representation,
          workScore,
          byId: new Map(rankWorks(study, workScore).map((each) => [each.work.id, each])),
        });
      Object.assign(settings, study.settings);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      missing.push({ representation, reason: error.message });
    }
  }
  const works = dated.filter(({ id }) => methods.every(({ byId }) => byId.has(id)));
  if (!methods.length || works.length < LEAST_OBSERVATIONS)
    throw new UserError(
      missing[0]?.reason ??
        `Comparing the methods needs ${LEAST_OBSERVATIONS} works that all of them score, and there are ${works.length}.`,
    );
  const rankedBy = ({ byId }: (typeof methods)[number]) => works.map(({ id }) => byId.get(id)!);
  const standings = methods
    .filter(({ workScore }) => workScore === options.workScore)
    .map((method) => ({
      representation: method.representation,
      values: rankedBy(method).map(({ zScore }) => zScore),
    }));
  const table = availableOutcomes(works).flatMap((outcome) => {
    const fits = methods.map((method) => ({ ...method, fit: regressOn(rankedBy(method), outcome) }));
    const any = fits.find(({ fit }) => fit)?.fit;
    const cells = fits.map(({ representation, workScore, fit }) => ({
      representation,
      workScore,
      r2: fit?.r2 ?? null,
    }));
    return any ? [{ outcome: outcome.label, n: any.n, r2DateOnly: any.r2DateOnly, cells }] : [];
  });
  return {
    works: works.map(({ id, title }) => ({ id, title })),
    standings,
    agreement: combinations(standings, 2).map(([a, b]) => ({
      a: a.representation,
      b: b.representation,
      spearman: sampleRankCorrelation(a.values, b.values),
    })),
    table,
    missing,
    provenance: await call.provenance({
      ...settings,
      representation: 'all',
      nearestOnly: optionsOf(call.settings, { ...choices, representation: 'topics' }).nearestOnly,
    }),
  };
}
