import type { Span } from '../../../language/span';
import type { Hit } from '../rerank/hits';
import type { TokenLink } from './links';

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

/** How many of the windows searched would share as much with the selection, if its words fell at random. */
export function coincidences({ query, window }: Hit, links: TokenLink[], shown: Span, wordsSearched: number): number {
  const { statistics, terms, forms } = query;
  const { stemOfForm } = statistics.lexicon;
  const source = window.document;
  const sharing = links.filter(({ kind }) => kind === 'same word' || kind === 'same stem');
  const shared = new Set(sharing.map(({ targetToken }) => stemOfForm[forms[targetToken]]));
  const length = Math.max(shown.end - shown.start, window.tokens.end - window.tokens.start);
  const events = terms
    .filter(({ stem, distance }) => !distance && !statistics.isStop(stem))
    .map(({ stem }) => ({
      probability: -Math.expm1(-length * statistics.shareIn(source, stem)),
      occurred: shared.has(stem),
    }))
    .filter(({ probability }) => probability > 0);
  // Windows overlap, so there are about twice as many chances as would fit end to end.
  return chanceOfAsMuch(events) * Math.max(1, (2 * wordsSearched) / length);
}
