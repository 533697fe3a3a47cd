import type { VectorSpace } from '../../../models/vectors/vector-space';
import type { IndexedDocument } from '../../../store/document';
import type { Lexicon } from '../../../store/lexicon';
import type { Lemmas } from './lemmas';
import { Relatives } from './relatives';
import { Scratch } from './scratch';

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
  readonly relatives: Relatives;
  private readonly idfs: Float32Array;
  private readonly stopStems: Uint8Array;
  private readonly lastAsked = {
    document: undefined as IndexedDocument | undefined,
    idfs: new Map<number, number>(),
  };

  constructor(
    readonly lexicon: Lexicon,
    /** All those in the language. */
    readonly documents: IndexedDocument[],
    stopWords: Iterable<string>,
    readonly vectors?: VectorSpace,
    lemmas?: Lemmas,
  ) {
    this.relatives = new Relatives(this, lemmas);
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
}
