import { LRUCache } from 'lru-cache';
import { compareText } from '../../../language/span';
import type { Neighbour } from '../../../models/vectors/vector-space';
import type { Lemmas } from './lemmas';
import { SpellingIndex } from './spelling';
import type { TermStatistics } from './term-statistics';

export const SAME = 0;
export const SPELLING = 1;
export const MEANING = 2;

/** A stem that can answer to another, how, and how well from 0 to 1. */
interface RelatedTerm {
  stem: number;
  kind: number;
  similarity: number;
}

/** The same for many, with their idfs. As objects, those that are remembered would slow the garbage collector. */
export interface RelatedTerms {
  stems: Uint32Array;
  kinds: Uint8Array;
  similarities: Float32Array;
  idfs: Float32Array;
}

const MOST_BY_SPELLING = 24;
const MOST_BY_MEANING = 64;
const LEAST_COSINE = 0.3;

/** Which stems of one language can answer to which. */
export class Relatives {
  private spelling?: SpellingIndex;
  private readonly known = new LRUCache<number, RelatedTerms>({ max: 30_000 });

  constructor(
    private readonly statistics: TermStatistics,
    private readonly lemmas?: Lemmas,
  ) {}

  /** For each stem, itself and those that can answer to it, the likest first. One may be listed for spelling and meaning. */
  of(stems: number[]): RelatedTerms[] {
    const known = stems.map((stem) => this.known.get(stem));
    const neighbours = this.neighboursOf(stems.filter((_, i) => !known[i]));
    return stems.map((stem, i) => known[i] ?? this.learn(stem, neighbours.get(stem) ?? []));
  }

  private neighboursOf(stems: number[]): Map<number, Neighbour[]> {
    const { vectors } = this.statistics;
    if (!vectors) return new Map();
    const sought = stems.filter((stem) => vectors.rowOf(stem) >= 0);
    const directions = sought.map((stem) => vectors.vectorOf(vectors.rowOf(stem)));
    return new Map(
      vectors.nearest(directions, MOST_BY_MEANING + 1, LEAST_COSINE).map((found, i) => [sought[i], found]),
    );
  }

  private learn(stem: number, neighbours: Neighbour[]): RelatedTerms {
    const { statistics } = this;
    const others = statistics.isStop(stem)
      ? []
      : [...this.inDictionary(stem), ...this.speltLike(stem), ...meaningLike(stem, neighbours)];
    const all = [{ stem, kind: SAME, similarity: 1 }, ...others.filter((other) => !statistics.isStop(other.stem))];
    all.sort((a, b) => b.similarity - a.similarity);
    const relatives = {
      stems: new Uint32Array(all.map((each) => each.stem)),
      kinds: new Uint8Array(all.map((each) => each.kind)),
      similarities: new Float32Array(all.map((each) => each.similarity)),
      idfs: new Float32Array(all.map((each) => statistics.idf(each.stem))),
    };
    this.known.set(stem, relatives);
    return relatives;
  }

  /** Whether the corpus uses two stems alike, from 0.4 to 1: it confirms what spelling or a gloss suggests. */
  private agreement(stem: number, other: number): number {
    const { vectors } = this.statistics;
    const [row, otherRow] = [vectors?.rowOf(stem) ?? -1, vectors?.rowOf(other) ?? -1];
    return row < 0 || otherRow < 0 ? 0.7 : Math.min(1, 0.4 + Math.max(0, vectors!.cosine(row, otherRow)));
  }

  private inDictionary(stem: number): RelatedTerm[] {
    const rated = (kind: number, most: number) => (other: number) => ({
      stem: other,
      kind,
      similarity: most * this.agreement(stem, other),
    });
    return this.lemmas
      ? [
          ...this.lemmas.sameLemma(stem).map(rated(SPELLING, 0.99)),
          ...this.lemmas.synonyms(stem).map(rated(MEANING, 0.7)),
        ]
      : [];
  }

  private speltLike(stem: number): RelatedTerm[] {
    const { stems, stemCounts } = this.statistics.lexicon;
    return (this.spelling ??= new SpellingIndex(this.statistics.lexicon))
      .like(stem)
      .map(({ stem, similarity }) => ({ stem, similarity, merit: similarity ** 4 * stemCounts[stem] }))
      .sort((a, b) => b.merit - a.merit || compareText(stems.word(a.stem), stems.word(b.stem)))
      .slice(0, MOST_BY_SPELLING)
      .map((other) => ({
        stem: other.stem,
        kind: SPELLING,
        similarity: other.similarity * this.agreement(stem, other.stem),
      }));
  }
}

/** Some words have many close neighbours and some none, so rank counts as well as distance. */
const meaningLike = (stem: number, neighbours: Neighbour[]): RelatedTerm[] =>
  neighbours
    .filter((other) => other.stem !== stem)
    .map((other, rank) => ({
      stem: other.stem,
      kind: MEANING,
      similarity: other.cosine * (1 - Math.log(rank + 1) / Math.log(8 * MOST_BY_MEANING)),
    }));
