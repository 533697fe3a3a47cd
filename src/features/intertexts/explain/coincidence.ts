import type { IndexedDocument } from '../../../store/document';
import type { Query } from '../query/query';

/** Steps to a unit of surprisal. */
const RESOLUTION = 4;

/**
 * The chance that independent events of the given probabilities are together as surprising as those that `occurred`:
 * the tail of the summed surprisal, by convolution.
 */
export function chanceOfAsMuch(events: { probability: number; occurred: boolean }[]): number {
  const stepsOf = (probability: number) => Math.round(-RESOLUTION * Math.log(probability));
  const observed = events.reduce((sum, { probability, occurred }) => sum + (occurred ? stepsOf(probability) : 0), 0);
  // The last element gathers everything at or past what was observed.
  const chances = new Float64Array(observed + 1);
  chances[0] = 1;
  for (const { probability } of events) {
    const steps = stepsOf(probability);
    for (let sum = observed - 1; steps && sum >= 0; sum--) {
      chances[Math.min(observed, sum + steps)] += probability * chances[sum];
      chances[sum] *= 1 - probability;
    }
  }
  return chances[observed];
}

/** How many stretches of `length` words would share as much with the selection, if the words searched fell at random. */
export function coincidences(
  query: Query,
  source: IndexedDocument,
  shared: Set<number>,
  length: number,
  wordsSearched: number,
): number {
  const { statistics, terms } = query;
  const events = terms
    .filter(({ stem, distance }) => !distance && !statistics.isStop(stem))
    .map(({ stem }) => ({
      probability: -Math.expm1(-length * statistics.shareIn(source, stem)),
      occurred: shared.has(stem),
    }))
    .filter(({ probability }) => probability > 0);
  // Stretches overlap, so there are about twice as many chances as would fit end to end.
  return chanceOfAsMuch(events) * Math.max(1, (2 * wordsSearched) / length);
}
