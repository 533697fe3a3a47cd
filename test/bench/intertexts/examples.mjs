import { callOn, isAt, lectio, loadParallels, ranksOf, SETS } from './parallels.mjs';

/** A list's searches with all their candidates' signals, so that any weights can be tried on them. */
export async function measureSearches(data, name) {
  const set = SETS[name];
  const call = callOn(data, set);
  const examples = [];
  for (const { target, selection, scope, parallels, fold } of await loadParallels(data, set)) {
    const { info } = target.document;
    const { statistics } = await lectio.termStatistics(call, info.language, true);
    const { sources } = await lectio.resolveSearch(call, selection, set.everything ? { kind: 'earlier' } : scope);
    const own = sources.filter(({ document }) => document.info.language === info.language);
    const { prior } = await lectio.priorFor(call, info, [own], true);
    const ranker = new lectio.Ranker(statistics, [own], 'fused', prior);
    const plans = ranker.plansFor(target, lectio.CANDIDATES);
    const { targets, effort } = plans.parts.targets.length ? plans.parts : plans.whole;
    const parts = targets.map((part) => {
      const query = lectio.buildQuery(statistics, part);
      return lectio.measure(query, lectio.retrieve(query, ranker.space, effort))[0];
    });
    examples.push({ parts, prior, parallels, fold });
  }
  return examples;
}

/** Where each of a search's parallels comes among its first fifty results. Copies are not folded. */
export function ranksWith({ parts, prior, parallels }, weights) {
  const hits = parts.map((measured) => lectio.bestHits(measured, weights, 400, prior));
  const results = lectio.distinct(lectio.mergeParts(hits), 50);
  return ranksOf(parallels, results, (parallel, { window }) => isAt(parallel, window));
}
