import { withRoom } from '../../../numeric/arrays';
import type { Query } from '../query/query';
import { SAME } from '../query/term-statistics';

const MOST_NEAR_RELATIVES = 20;

const emptyExpansions = () => ({
  query: undefined as Query | undefined,
  size: 1,
  first: new Uint32Array(0),
  next: new Uint32Array(0),
  stems: new Uint32Array(0),
  terms: new Uint32Array(0),
  kinds: new Uint8Array(0),
  weights: new Float32Array(0),
});

/** For each stem, a linked list of the query's terms that it matches. Entry 0 ends a list. */
export type Expansions = Readonly<ReturnType<typeof emptyExpansions>>;

/** Valid until another query's are asked for. */
export function expansionsOf(query: Query): Expansions {
  const expansions = query.statistics.scratch.of(emptyExpansions);
  if (expansions.query === query) return expansions;
  expansions.query = query;
  let { size } = expansions;
  const { statistics, nearTerms } = query;
  while (size > 1) expansions.first[expansions.stems[--size]] = 0;
  const relativesOfTerms = query.terms.slice(0, nearTerms).map(({ stem }) => statistics.relatedTerms(stem));
  const room = relativesOfTerms.reduce((sum, relatives) => sum + relatives.stems.length, 1);
  const first = (expansions.first = withRoom(expansions.first, statistics.lexicon.stems.size));
  const next = (expansions.next = withRoom(expansions.next, room));
  const stems = (expansions.stems = withRoom(expansions.stems, room));
  const terms = (expansions.terms = withRoom(expansions.terms, room));
  const kinds = (expansions.kinds = withRoom(expansions.kinds, room));
  const weights = (expansions.weights = withRoom(expansions.weights, room));
  for (let term = 0; term < nearTerms; term++) {
    const { idf, distance } = query.terms[term];
    const relatives = relativesOfTerms[term];
    const count = Math.min(relatives.stems.length, distance ? MOST_NEAR_RELATIVES : Infinity);
    for (let i = 0; i < count; i++) {
      const stem = relatives.stems[i];
      const kind = relatives.kinds[i];
      const other = kind === SAME ? idf : relatives.idfs[i];
      stems[size] = stem;
      terms[size] = term;
      kinds[size] = kind;
      // A pair is mostly as telling as its commoner word.
      weights[size] = relatives.similarities[i] * (0.75 * Math.min(idf, other) + 0.25 * Math.max(idf, other));
      next[size] = first[stem];
      first[stem] = size++;
    }
  }
  expansions.size = size;
  return expansions;
}
