import { distanceFrom, type Span } from '../../../language/span';
import { withRoom } from '../../../numeric/arrays';
import type { IndexedDocument } from '../../../store/document';
import { NEAR, NEARNESS, WIDE, type Query } from '../query/query';
import { MEANING, SAME } from '../query/term-statistics';
import { expansionsOf } from './expansions';

/** A word of the target that a word of the source matches. */
export class Match {
  term = 0;
  targetToken = 0;
  sourceToken = 0;
  kind = 0;
  /** IDF times similarity. */
  weight = 0.5;
  /** 1 within the source's passage, less around it. */
  sourceNearness = 0.5;
  /** The same for both passages together. */
  nearness = 0.5;
  /** Weight times nearness. */
  value = 0.5;
}

const wordList = (length: number) => ({
  stems: new Uint32Array(length),
  /** Of their vectors, or -1. */
  rows: new Int32Array(length),
  idfs: new Float32Array(length),
  /** From the window. */
  distances: new Uint8Array(length),
});

/** Only the tokens around the last window are read into `forms` and `flags`, at their places in its document. */
const buffers = () => ({ forms: new Uint32Array(0), flags: new Uint8Array(0), words: wordList(4 * WIDE) });

/** Matches a query with one window after another. Its fields describe the last window that any matcher matched. */
export class Matcher {
  source!: IndexedDocument;
  /** They hold from `WIDE` tokens before the window, and end as many after it. */
  forms!: Uint32Array;
  flags!: Uint8Array;
  window: Span = { start: 0, end: 0 };
  /** In the source's order. Only the first `count` are current. */
  readonly matches: Match[] = [];
  count = 0;
  /** How many words to each side count as its surroundings. */
  reach = 0;
  /** The words within reach, other than stop words. Only the first `wordCount` are current. */
  words!: ReturnType<typeof wordList>;
  wordCount = 0;
  private readonly sourceIdfs: Float32Array;
  private readonly buffers;

  constructor(readonly query: Query) {
    this.sourceIdfs = new Float32Array(query.nearTerms);
    this.buffers = query.statistics.scratch.of(buffers);
  }

  match(source: IndexedDocument, window: Span): void {
    if (source !== this.source) this.sourceIdfs.fill(-1);
    this.source = source;
    const { buffers } = this;
    const around = { start: Math.max(0, window.start - WIDE), end: Math.min(source.info.words, window.end + WIDE) };
    this.forms = (buffers.forms = withRoom(buffers.forms, around.end)).subarray(0, around.end);
    this.flags = buffers.flags = withRoom(buffers.flags, around.end);
    source.readTokens(around, this.forms.subarray(around.start), this.flags.subarray(around.start));
    this.window = window;
    this.count = 0;
    const { forms } = this;
    const { selected, statistics } = this.query;
    const { vectors } = statistics;
    const { stemOfForm } = statistics.lexicon;
    const { first } = expansionsOf(this.query);
    // Beside the selection itself, the surroundings of both are the same words, which proves nothing.
    const isBeside =
      source === this.query.document &&
      window.start < selected.end + 2 * WIDE &&
      selected.start < window.end + 2 * WIDE;
    const reach = (this.reach = source.info.ordered && !isBeside ? WIDE : 0);
    const start = Math.max(0, window.start - reach);
    const end = Math.min(forms.length, window.end + reach);
    if (buffers.words.stems.length < end - start) buffers.words = wordList(2 * (end - start));
    const { stems, rows, idfs, distances } = (this.words = buffers.words);
    const { ordered } = source.info;
    let wordCount = 0;
    for (let token = start; token < end; token++) {
      // Word counts repeat a word in place.
      if (!ordered && token && forms[token] === forms[token - 1]) continue;
      const stem = stemOfForm[forms[token]];
      const isStop = statistics.isStop(stem);
      const distance = distanceFrom(window, token);
      stems[wordCount] = stem;
      rows[wordCount] = vectors ? vectors.rowOf(stem) : -1;
      idfs[wordCount] = statistics.idf(stem);
      distances[wordCount] = distance;
      // No branch, which the processor would mispredict for every other word.
      wordCount += Number(!isStop);
      if (distance <= NEAR && !(isStop && distance) && first[stem]) this.addMatches(stem, token, distance, isBeside);
    }
    this.wordCount = wordCount;
  }

  private addMatches(stem: number, token: number, distance: number, isBeside: boolean): void {
    const { terms, selected } = this.query;
    const expansions = expansionsOf(this.query);
    for (let entry = expansions.first[stem]; entry; entry = expansions.next[entry]) {
      const term = expansions.terms[entry];
      for (const targetToken of terms[term].tokens) {
        if (isBeside && targetToken === token) continue;
        const match = (this.matches[this.count++] ??= new Match());
        match.term = term;
        match.targetToken = targetToken;
        match.sourceToken = token;
        match.kind = expansions.kinds[entry];
        match.weight = expansions.weights[entry];
        match.nearness = NEARNESS[distanceFrom(selected, targetToken)] * NEARNESS[distance];
        match.value = match.weight * match.nearness;
        match.sourceNearness = NEARNESS[distance];
      }
    }
  }

  get isOrdered(): boolean {
    return this.source.info.ordered && this.query.document.info.ordered;
  }

  isSameForm({ kind, targetToken, sourceToken }: Match): boolean {
    return kind === SAME && this.query.forms[targetToken] === this.forms[sourceToken];
  }

  formIdf({ targetToken }: Match): number {
    return this.query.formIdfs[targetToken - this.query.selected.start + NEAR];
  }

  /** The query's term for the most telling word that the two passages share, or -1. */
  keyTerm(): number {
    const { statistics, terms } = this.query;
    let key = -1;
    for (let i = 0, most = 0; i < this.count; i++) {
      const { term, kind, nearness, weight } = this.matches[i];
      if (kind === MEANING || nearness < 1 || weight <= most || statistics.isStop(terms[term].stem)) continue;
      key = term;
      most = weight;
    }
    return key;
  }

  /** How rare one of the query's near terms is in the source's own document. */
  sourceIdf(term: number): number {
    if (this.sourceIdfs[term] < 0)
      this.sourceIdfs[term] = this.query.statistics.idfIn(this.source, this.query.terms[term].stem);
    return this.sourceIdfs[term];
  }
}
