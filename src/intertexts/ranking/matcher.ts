import { distanceFrom, type Span } from '../../language/span';
import { withRoom } from '../../numeric/arrays';
import type { IndexedDocument } from '../../store/document';
import { answersTo } from './answers';
import { NEAR, NEARNESS, WIDE, type Query } from './query';
import { SAME } from './word-space';

/** A word of the target that a word of the source answers to. */
export class Match {
  term = 0;
  targetToken = 0;
  sourceToken = 0;
  kind = 0;
  /** Rarity times likeness. */
  weight = 0.5;
  /** 1 within the source's passage, less around it. */
  sourceNearness = 0.5;
  /** The same for both passages together. */
  nearness = 0.5;
  /** Weight times nearness. */
  value = 0.5;
}

/** Only the tokens around the last window are read into these, at their places in its document. */
const read = { forms: new Uint32Array(0), flags: new Uint8Array(0) };

/** Lays one stretch of a source after another beside a query. Its fields describe the last that any matcher saw. */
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
  /** The stems within reach, other than stop words, and how far each is from the window. */
  stems = new Uint32Array(0);
  distances = new Uint8Array(0);
  stemCount = 0;
  private readonly sourceRarities: Float32Array;

  constructor(readonly query: Query) {
    this.sourceRarities = new Float32Array(query.nearTerms);
  }

  match(source: IndexedDocument, window: Span): void {
    if (source !== this.source) this.sourceRarities.fill(-1);
    this.source = source;
    const around = { start: Math.max(0, window.start - WIDE), end: Math.min(source.info.words, window.end + WIDE) };
    this.forms = (read.forms = withRoom(read.forms, around.end)).subarray(0, around.end);
    this.flags = read.flags = withRoom(read.flags, around.end);
    source.readTokens(around, this.forms.subarray(around.start), this.flags.subarray(around.start));
    this.window = window;
    this.count = 0;
    const { forms, matches } = this;
    const { terms, selected, space } = this.query;
    const { stemOfForm } = space.lexicon;
    const answers = answersTo(this.query);
    const { first: firstAnswer } = answers;
    // Beside the selection itself, the surroundings of both are the same words, which proves nothing.
    const isBeside =
      source === this.query.document &&
      window.start < selected.end + 2 * WIDE &&
      selected.start < window.end + 2 * WIDE;
    const reach = (this.reach = source.info.ordered && !isBeside ? WIDE : 0);
    const start = Math.max(0, window.start - reach);
    const end = Math.min(forms.length, window.end + reach);
    const stems = (this.stems = withRoom(this.stems, end - start));
    const distances = (this.distances = withRoom(this.distances, end - start));
    const { ordered } = source.info;
    let stemCount = 0;
    for (let token = start; token < end; token++) {
      const stem = stemOfForm[forms[token]];
      const distance = distanceFrom(window, token);
      // Word counts repeat a word in place.
      if (!ordered && token && forms[token] === forms[token - 1]) continue;
      const isStop = space.isStop(stem);
      if (!isStop) {
        stems[stemCount] = stem;
        distances[stemCount++] = distance;
      }
      if (distance > (isStop ? 0 : NEAR)) continue;
      for (let entry = firstAnswer[stem]; entry; entry = answers.next[entry]) {
        const term = answers.terms[entry];
        const weight = answers.weights[entry];
        for (const targetToken of terms[term].tokens) {
          if (isBeside && targetToken === token) continue;
          const match = (matches[this.count++] ??= new Match());
          match.term = term;
          match.targetToken = targetToken;
          match.sourceToken = token;
          match.kind = answers.kinds[entry];
          match.weight = weight;
          match.nearness = NEARNESS[distanceFrom(selected, targetToken)] * NEARNESS[distance];
          match.value = weight * match.nearness;
          match.sourceNearness = NEARNESS[distance];
        }
      }
    }
    this.stemCount = stemCount;
  }

  get isOrdered(): boolean {
    return this.source.info.ordered && this.query.document.info.ordered;
  }

  isSameForm({ kind, targetToken, sourceToken }: Match): boolean {
    return kind === SAME && this.query.forms[targetToken] === this.forms[sourceToken];
  }

  /** How rare one of the query's near terms is in the source's own document. */
  sourceRarity(term: number): number {
    if (this.sourceRarities[term] < 0)
      this.sourceRarities[term] = this.query.space.rarityIn(this.source, this.query.terms[term].stem);
    return this.sourceRarities[term];
  }
}
