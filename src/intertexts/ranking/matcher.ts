import type { Span } from '../../language/span';
import { withRoom } from '../../numeric/arrays';
import type { IndexedDocument } from '../../store/document';
import { distanceFrom, NEAR, NEARNESS, type Query } from './query';
import { SAME } from './word-space';

/** A word of the target that a word of the source answers to. */
export class Match {
  term = 0;
  targetToken = 0;
  sourceToken = 0;
  kind = 0;
  /** Rarity times likeness. */
  weight = 0;
  /** 1 within the passage, less around it. */
  targetNearness = 0;
  sourceNearness = 0;
}

/** For each stem, its first entry in the query in hand, plus one. Shared, since it is as long as the vocabulary. */
let firstEntry = new Int32Array(0);
let owner: Matcher | undefined;

/** Lays one stretch of a source after another beside a query. Its fields describe the last one. */
export class Matcher {
  source!: IndexedDocument;
  forms!: Uint32Array;
  flags!: Uint8Array;
  window: Span = { start: 0, end: 0 };
  /** In the source's order. Only the first `count` are current. */
  readonly matches: Match[] = [];
  count = 0;
  private readonly entries: { stem: number; term: number; kind: number; weight: number; next: number }[] = [];
  private readonly sourceRarities: Float32Array;

  constructor(readonly query: Query) {
    this.sourceRarities = new Float32Array(query.nearTerms);
    query.terms.slice(0, query.nearTerms).forEach(({ relatives, rarity }, term) => {
      for (const { stem, kind, likeness } of relatives) {
        const other = query.space.rarity(stem);
        this.entries.push({
          stem,
          term,
          kind,
          weight: likeness * (Math.min(rarity, other) * 0.5 + (rarity + other) * 0.25),
          next: 0,
        });
      }
    });
  }

  match(source: IndexedDocument, window: Span): void {
    if (owner !== this) this.takeTable();
    if (source !== this.source) {
      this.source = source;
      this.forms = source.forms();
      this.flags = source.flags();
      this.sourceRarities.fill(-1);
    }
    this.window = window;
    this.count = 0;
    const { forms, entries, matches } = this;
    const { terms, selected, space } = this.query;
    const { stemOfForm } = space.lexicon;
    const reach = source.info.ordered ? NEAR : 0;
    const end = Math.min(forms.length, window.end + reach);
    for (let token = Math.max(0, window.start - reach); token < end; token++) {
      for (let next = firstEntry[stemOfForm[forms[token]]]; next; next = entries[next - 1].next) {
        const { term, kind, weight } = entries[next - 1];
        for (const targetToken of terms[term].tokens) {
          const match = (matches[this.count++] ??= new Match());
          match.term = term;
          match.targetToken = targetToken;
          match.sourceToken = token;
          match.kind = kind;
          match.weight = weight;
          match.targetNearness = NEARNESS[distanceFrom(selected, targetToken)];
          match.sourceNearness = NEARNESS[distanceFrom(window, token)];
        }
      }
    }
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

  private takeTable(): void {
    for (const { stem } of owner?.entries ?? []) firstEntry[stem] = 0;
    firstEntry = withRoom(firstEntry, this.query.space.lexicon.stems.size);
    this.entries.forEach((entry, index) => {
      entry.next = firstEntry[entry.stem];
      firstEntry[entry.stem] = index + 1;
    });
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    owner = this;
  }
}
