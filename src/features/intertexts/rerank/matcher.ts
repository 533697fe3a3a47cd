import { distanceFrom, type Span } from '../../../language/span';
import { withRoom } from '../../../numeric/arrays';
import type { IndexedDocument } from '../../../store/document';
import { NEAR, NEARNESS, WIDE, type Query } from '../query/query';
import { MEANING, SAME } from '../query/relatives';
import { expansionsOf, type Expansions } from './expansions';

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

/** Only the tokens around the last window are read into `forms` and `flags`, at their places in its document. */
const buffers = () => ({ forms: new Uint32Array(0), flags: new Uint8Array(0) });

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
  private readonly sourceIdfs: Float32Array;
  private readonly expansions: Expansions;
  private readonly buffers;

  constructor(readonly query: Query) {
    this.sourceIdfs = new Float32Array(query.nearTerms);
    this.expansions = expansionsOf(query);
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
    const { stemOfForm } = statistics.lexicon;
    // Beside the selection itself, the surroundings of both are the same words, which proves nothing.
    const isBeside =
      source === this.query.document &&
      window.start < selected.end + 2 * WIDE &&
      selected.start < window.end + 2 * WIDE;
    const { ordered } = source.info;
    this.reach = ordered && !isBeside ? WIDE : 0;
    const near = Math.min(this.reach, NEAR);
    for (let token = Math.max(0, window.start - near); token < Math.min(forms.length, window.end + near); token++) {
      // Word counts repeat a word in place.
      if (!ordered && token && forms[token] === forms[token - 1]) continue;
      const stem = stemOfForm[forms[token]];
      if (!this.expansions.first(stem)) continue;
      const distance = distanceFrom(window, token);
      if (!distance || !statistics.isStop(stem)) this.addMatches(stem, token, distance, isBeside);
    }
  }

  private addMatches(stem: number, token: number, distance: number, isBeside: boolean): void {
    const { terms, selected } = this.query;
    const { expansions } = this;
    for (let entry = expansions.first(stem); entry; entry = expansions.next[entry]) {
      if (expansions.stems[entry] !== stem) continue;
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
