import { MEANING, SAME } from '../../query/relatives';
import type { Match, Matcher } from '../matcher';
import { positionsOf, type Channel } from './channel';

/** Two words further apart than this, on either side, are no phrase. */
const PHRASE_REACH = 8;
const CLOSENESS = Float32Array.from({ length: PHRASE_REACH + 1 }, (_, gap) => (gap ? gap ** -0.25 : 0));
const LEAST_WEIGHT = 0.1;
const MOST_IDF_OF_RUN = 2;

const signals = [
  'bestPair',
  'bestPairNear',
  'inOrder',
  'withRelatedWord',
  'allPairs',
  'adjacent',
  'adjacentNear',
] as const;
const at = positionsOf(signals);

const raise = (out: Float32Array, signal: number, value: number) => value > out[signal] && (out[signal] = value);

/** Pairs of linked words that stand close together in both texts, even across a line end, and runs of identical words. */
export const phrases: Channel = {
  name: 'phrases',
  method: 'words',
  signals,
  ofSurroundings: ['bestPairNear', 'withRelatedWord', 'allPairs', 'adjacentNear'],
  growsWithLength: false,
  prepare: (matcher) => (out) => {
    if (!matcher.isOrdered) return;
    const { matches, count } = matcher;
    for (let i = 0; i < count; i++) {
      const a = matches[i];
      if (matcher.isSameForm(a)) measureRun(matcher, a, out);
      if (a.weight < LEAST_WEIGHT) continue;
      for (let j = i + 1; j < count && matches[j].sourceToken - a.sourceToken <= PHRASE_REACH; j++) {
        const b = matches[j];
        const gap = Math.abs(b.targetToken - a.targetToken);
        if (
          gap > PHRASE_REACH ||
          a.term === b.term ||
          b.weight < LEAST_WEIGHT ||
          (a.kind === MEANING && b.kind === MEANING)
        )
          continue;
        const nearness = Math.max(a.nearness, b.nearness);
        const value =
          Math.sqrt(a.weight * b.weight) * CLOSENESS[gap] * CLOSENESS[b.sourceToken - a.sourceToken] * nearness;
        const signal =
          a.kind === MEANING || b.kind === MEANING ? at.withRelatedWord : nearness < 1 ? at.bestPairNear : at.bestPair;
        raise(out, signal, value);
        if (signal === at.bestPair && b.targetToken > a.targetToken) raise(out, at.inOrder, value);
        if (a.kind === SAME && b.kind === SAME) out[at.allPairs] += value;
      }
    }
    out[at.allPairs] = Math.log1p(out[at.allPairs]);
  },
};

function measureRun(
  { query, forms }: Matcher,
  { targetToken, sourceToken, nearness, weight }: Match,
  out: Float32Array,
): void {
  const { statistics } = query;
  let run = 1;
  let idf = weight;
  while (
    (run === 1 || idf < MOST_IDF_OF_RUN) &&
    sourceToken + run < forms.length &&
    query.forms[targetToken + run] === forms[sourceToken + run]
  ) {
    idf += statistics.idf(statistics.lexicon.stemOfForm[forms[sourceToken + run++]]);
  }
  if (run > 1)
    raise(out, nearness < 1 ? at.adjacentNear : at.adjacent, nearness * (Math.min(idf, MOST_IDF_OF_RUN) + 0.3));
}
