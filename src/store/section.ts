import type { Span } from '../language/span';
import type { PackedWords } from '../language/word-table';
import { lastAtMost, withRoom } from '../numeric/arrays';
import { cacheHasRoom, type ArrayType, type Container, type Extent } from './container';
import { IdTable } from './id-table';
import type { SectionIds, WordIds } from './lexicon';
import type { SectionHeader, StoredDocument, StoredWords } from './shard-format';

/** Passages' numbers within a section. Nearly every section has few enough for 16 bits. */
export type Postings = Uint16Array | Uint32Array;

const oneStem = new Uint32Array(1);
const found = { starts: new Uint32Array(0), ends: new Uint32Array(0) };

const typeToHold = (greatest: number): ArrayType<Postings> => (greatest < 2 ** 16 ? Uint16Array : Uint32Array);

/** One language's part of a shard, seen through the ids that the whole corpus uses. Do not write to its arrays. */
export class Section {
  private ids?: SectionIds;
  private stemTable?: IdTable;
  private readonly parts = new Map<number, Extent>();

  constructor(
    readonly container: Container<unknown>,
    readonly header: SectionHeader,
    private readonly words: () => WordIds,
  ) {}

  /** The corpus's id for each of this section's forms and stems. */
  corpusIds(): SectionIds {
    return (this.ids ??=
      this.words().saved?.ofShards.get(this.container.digest) ??
      this.words().addAll(
        this.packed(this.header.forms),
        this.packed(this.header.stems),
        this.container.read(Uint32Array, this.header.stemOfForm),
      ));
  }

  /** The form of every token. */
  forms(): Uint32Array {
    return this.container.cached(Uint32Array, this.header.tokens, this.toCorpusIds);
  }

  flags(): Uint8Array {
    return this.container.cached(Uint8Array, this.header.flags);
  }

  /** One document's forms. Where the cache is full, its neighbours' are not read with them. */
  formsOf(document: StoredDocument): Uint32Array {
    return this.partOf(Uint32Array, this.header.tokens, document, this.toCorpusIds);
  }

  flagsOf(document: StoredDocument): Uint8Array {
    return this.partOf(Uint8Array, this.header.flags, document);
  }

  /** Copies some tokens' forms and flags. In a corpus too large for the cache, it reads no more than those. */
  readTokens({ start, end }: Span, forms: Uint32Array, flags: Uint8Array): void {
    const { container, header } = this;
    if (container.isCached(header.tokens) || cacheHasRoom()) {
      forms.set(this.forms().subarray(start, end));
      flags.set(this.flags().subarray(start, end));
      return;
    }
    const own = container.read(Uint32Array, header.tokens, start, end);
    this.toCorpusIds(own);
    forms.set(own);
    flags.set(container.read(Uint8Array, header.flags, start, end));
  }

  passageBounds(): Uint32Array {
    return this.container.cachedForSearch(Uint32Array, this.header.passageBounds);
  }

  /** In words, but at most 255. */
  passageLengths(): Uint8Array {
    return this.container.cachedForSearch(Uint8Array, this.header.passageLengths);
  }

  get passageCount(): number {
    return this.header.passageBounds[1] - 1;
  }

  /** The passages that hold a stem, in order. */
  passagesWith(stem: number, within?: Span): Postings {
    oneStem[0] = stem;
    const { passages, starts, ends } = this.postingsOf(oneStem, within);
    return passages.subarray(starts[0], ends[0]);
  }

  /** The same for many stems: each one's `passages` lie from its start to its end, which hold until the next call. */
  postingsOf(stems: Uint32Array, within?: Span): { passages: Postings; starts: Uint32Array; ends: Uint32Array } {
    const passages = this.container.cachedForSearch(typeToHold(this.passageCount), this.header.postings);
    const bounds = this.container.cachedForSearch(Uint32Array, this.header.postingBounds);
    const numbers = (this.stemTable ??= new IdTable(this.corpusIds().stems)).numbersOf(stems);
    const starts = (found.starts = withRoom(found.starts, stems.length));
    const ends = (found.ends = withRoom(found.ends, stems.length));
    for (let i = 0; i < stems.length; i++) {
      starts[i] = bounds[Math.max(numbers[i] - 1, 0)];
      ends[i] = bounds[numbers[i]];
    }
    const { start = 0, end = this.passageCount } = within ?? {};
    for (let i = 0; i < stems.length; i++) {
      if (start) starts[i] = lastAtMost(passages, start - 1, starts[i], ends[i]) + 1;
      if (end < this.passageCount) ends[i] = lastAtMost(passages, end - 1, starts[i], ends[i]) + 1;
    }
    return { passages, starts, ends };
  }

  private readonly toCorpusIds = (tokens: Uint32Array): void => {
    const { forms } = this.corpusIds();
    for (let token = 0; token < tokens.length; token++) tokens[token] = forms[tokens[token]];
  };

  private partOf<T extends Uint8Array | Uint32Array>(
    type: ArrayType<T>,
    whole: Extent,
    { firstToken, header: { words } }: StoredDocument,
    prepare?: (array: T) => void,
  ): T {
    if (this.container.isCached(whole) || cacheHasRoom()) {
      return this.container.cached(type, whole, prepare).subarray(firstToken, firstToken + words) as T;
    }
    const [start, , width] = whole;
    const offset = start + firstToken * (width ?? type.BYTES_PER_ELEMENT);
    // The cache knows an array by its extent, so the same one must be given each time. An empty one would share a key.
    if (words && !this.parts.has(offset)) this.parts.set(offset, [offset, words, width]);
    return words ? this.container.cached(type, this.parts.get(offset)!, prepare) : new type(0);
  }

  private packed({ units, offsets }: StoredWords): PackedWords {
    return { units: this.container.read(Uint16Array, units), offsets: this.container.read(Uint32Array, offsets) };
  }
}
