import { LRUCache } from 'lru-cache';
import { compareText } from '../../../language/span';
import type { VectorSpace } from '../../../models/vectors/vector-space';
import type { IndexedDocument } from '../../../store/document';
import type { Lexicon } from '../../../store/lexicon';
import type { Lemmas } from './lemmas';
import { Scratch } from './scratch';
import { SpellingIndex } from './spelling';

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
/** In words: to be rarer than once in so many is no more telling. */
const RAREST = { stem: 200_000, form: 1_000_000 };
/** A work's own habits count as much as the corpus's once it has this many words. */
const HABIT_WORDS = 10_000;
/** Scales idf so that an ordinary telling word weighs about 1. */
const UNIT = 6;
const COMMONEST = 100;

const idfOf = (share: number, rarest = RAREST.stem) => Math.max(0, -Math.log(COMMONEST * (share + 1 / rarest))) / UNIT;

/** How telling the words of one language are, and which are related to which. */
export class TermStatistics {
  /** Shared by searches: megabytes of new buffers for each would bring on full garbage collections. */
  readonly scratch = new Scratch();
  private readonly idfs: Float32Array;
  private readonly stopStems: Uint8Array;
  private readonly lastAsked = {
    document: undefined as IndexedDocument | undefined,
    idfs: new Map<number, number>(),
  };
  private spelling?: SpellingIndex;
  private readonly known = new LRUCache<number, RelatedTerms>({ max: 30_000 });

  constructor(
    readonly lexicon: Lexicon,
    /** All those in the language. */
    readonly documents: IndexedDocument[],
    stopWords: Iterable<string>,
    readonly vectors?: VectorSpace,
    private readonly lemmas?: Lemmas,
  ) {
    const { stemCounts, formCounts, tokenCount } = lexicon;
    const stopCounts = new Map<number, number>();
    for (const word of stopWords) {
      const form = lexicon.forms.find(word);
      const stem = lexicon.stemOfForm[form];
      if (formCounts[form]) stopCounts.set(stem, (stopCounts.get(stem) ?? 0) + formCounts[form]);
    }
    this.stopStems = new Uint8Array(stemCounts.length);
    // A stop word does not silence a stem that it merely shares with real words.
    for (const [stem, count] of stopCounts) this.stopStems[stem] = Number(2 * count > stemCounts[stem]);
    const idfOfCount = (count: number) => idfOf(count / Math.max(tokenCount, HABIT_WORDS));
    const ofFew = Float32Array.from({ length: 64 }, (_, count) => idfOfCount(count));
    const idfs = (this.idfs = new Float32Array(stemCounts.length));
    for (let stem = 0; stem < stemCounts.length; stem++)
      idfs[stem] = stemCounts[stem] < ofFew.length ? ofFew[stemCounts[stem]] : idfOfCount(stemCounts[stem]);
  }

  isStop(stem: number): boolean {
    return this.stopStems[stem] === 1;
  }

  idf(stem: number): number {
    return stem < this.idfs.length ? this.idfs[stem] : idfOf(0);
  }

  /** *Credite* is rare, though its stem is common. */
  formIdf(form: number): number {
    const { formCounts, tokenCount } = this.lexicon;
    return idfOf((formCounts[form] ?? 0) / Math.max(tokenCount, HABIT_WORDS), RAREST.form);
  }

  /** A stem's share of one document's words, drawn towards the corpus's where the document is short. */
  shareIn(document: IndexedDocument, stem: number): number {
    const { stemCounts, tokenCount } = this.lexicon;
    const byCorpus = (HABIT_WORDS * (stemCounts[stem] ?? 0)) / Math.max(tokenCount, HABIT_WORDS);
    return (document.postingsOf(stem).length + byCorpus) / (document.info.words + HABIT_WORDS);
  }

  /** IDF in one document, so that an author's formulas and a poem's own names tell less. */
  idfIn(document: IndexedDocument, stem: number): number {
    return idfOf(this.shareIn(document, stem));
  }

  /** The same for the target's document, which is asked about again and again. */
  idfInTarget(document: IndexedDocument, stem: number): number {
    const { lastAsked } = this;
    if (lastAsked.document !== document) lastAsked.idfs.clear();
    lastAsked.document = document;
    let idf = lastAsked.idfs.get(stem);
    if (idf === undefined) lastAsked.idfs.set(stem, (idf = this.idfIn(document, stem)));
    return idf;
  }

  /** The stem itself and those that can answer to it, the likest first. One may be listed for spelling and meaning. */
  relatedTerms(stem: number): RelatedTerms {
    let relatives = this.known.get(stem);
    if (!relatives) {
      const others = this.isStop(stem)
        ? []
        : [...this.inDictionary(stem), ...this.speltLike(stem), ...this.meaningLike(stem)];
      const all = [{ stem, kind: SAME, similarity: 1 }, ...others.filter((other) => !this.isStop(other.stem))];
      all.sort((a, b) => b.similarity - a.similarity);
      relatives = {
        stems: new Uint32Array(all.map((each) => each.stem)),
        kinds: new Uint8Array(all.map((each) => each.kind)),
        similarities: new Float32Array(all.map((each) => each.similarity)),
        idfs: new Float32Array(all.map((each) => this.idf(each.stem))),
      };
      this.known.set(stem, relatives);
    }
    return relatives;
  }

  /** Whether the corpus uses two stems alike, from 0.4 to 1: it confirms what spelling or a gloss suggests. */
  private agreement(stem: number, other: number): number {
    const [row, otherRow] = [this.vectors?.rowOf(stem) ?? -1, this.vectors?.rowOf(other) ?? -1];
    return row < 0 || otherRow < 0 ? 0.7 : Math.min(1, 0.4 + Math.max(0, this.vectors!.cosine(row, otherRow)));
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
    const { stems, stemCounts } = this.lexicon;
    return (this.spelling ??= new SpellingIndex(this.lexicon))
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

  private meaningLike(stem: number): RelatedTerm[] {
    const row = this.vectors?.rowOf(stem) ?? -1;
    if (!this.vectors || row < 0) return [];
    const nearest = this.vectors
      .nearest(this.vectors.vectorOf(row), MOST_BY_MEANING + 1, LEAST_COSINE)
      .filter((other) => other.stem !== stem);
    // Some words have many close neighbours and some none, so rank counts as well as distance.
    return nearest.map((other, rank) => ({
      stem: other.stem,
      kind: MEANING,
      similarity: other.cosine * (1 - Math.log(rank + 1) / Math.log(8 * MOST_BY_MEANING)),
    }));
  }
}
