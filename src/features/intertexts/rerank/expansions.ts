import { LRUCache } from 'lru-cache';
import { sum } from '../../../numeric/arrays';
import type { Query } from '../query/query';
import { SAME } from '../query/relatives';

const MOST_NEAR_RELATIVES = 20;
/** So that a stem which matches nothing seldom finds its bucket taken. */
const BUCKETS_FOR_EACH = 8;

/** The stems that a query's terms match, as a chained hash table that fits the processor's cache. Entry 0 ends a chain. */
export class Expansions {
  readonly next: Uint32Array;
  readonly stems: Uint32Array;
  readonly terms: Uint32Array;
  readonly kinds: Uint8Array;
  readonly weights: Float32Array;
  private readonly buckets: Uint32Array;

  constructor(query: Query) {
    const near = query.terms.slice(0, query.nearTerms);
    const ofTerms = query.statistics.relatives.of(near.map(({ stem }) => stem)).map((relatives, term) => {
      const { idf, distance } = near[term];
      return { idf, relatives, count: Math.min(relatives.stems.length, distance ? MOST_NEAR_RELATIVES : Infinity) };
    });
    const size = 1 + sum(ofTerms.map(({ count }) => count));
    const buckets = (this.buckets = new Uint32Array(2 ** Math.ceil(Math.log2(BUCKETS_FOR_EACH * size))));
    const next = (this.next = new Uint32Array(size));
    const stems = (this.stems = new Uint32Array(size));
    const terms = (this.terms = new Uint32Array(size));
    const kinds = (this.kinds = new Uint8Array(size));
    const weights = (this.weights = new Float32Array(size));
    let entry = 1;
    ofTerms.forEach(({ idf, relatives, count }, term) => {
      for (let i = 0; i < count; i++, entry++) {
        const stem = relatives.stems[i];
        const other = relatives.kinds[i] === SAME ? idf : relatives.idfs[i];
        stems[entry] = stem;
        terms[entry] = term;
        kinds[entry] = relatives.kinds[i];
        // A pair is mostly as telling as its commoner word.
        weights[entry] = relatives.similarities[i] * (0.75 * Math.min(idf, other) + 0.25 * Math.max(idf, other));
        next[entry] = this.first(stem);
        buckets[stem & (buckets.length - 1)] = entry;
      }
    });
  }

  /** The first entry of the chain that holds the stem's, among others. */
  first(stem: number): number {
    return this.buckets[stem & (this.buckets.length - 1)];
  }
}

/** The results of a few lines are explained in turns, and a long selection has too many queries to keep them all. */
const recentExpansions = () =>
  new LRUCache<Query, Expansions>({ max: 16, memoMethod: (query) => new Expansions(query) });

export const expansionsOf = (query: Query): Expansions => query.statistics.scratch.of(recentExpansions).memo(query);
