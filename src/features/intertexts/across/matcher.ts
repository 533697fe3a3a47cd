import type { Span } from '../../../language/span';
import { CAPITALISED } from '../../../language/tokens';
import type { Expansion, MeaningLexicon } from '../../../models/meaning/lexicon';
import { withRoom } from '../../../numeric/arrays';
import type { IndexedDocument } from '../../../store/document';
import { readTokens, within } from './terms';

const LAST_PLACED_RING = 1;

/** What a word of a source is to one of the query's terms. */
export interface Match {
  term: number;
  expansion: Expansion;
  /** What the same word is to another term. */
  next: Match | undefined;
}

export interface MatcherOptions {
  /** For each term. */
  expansions: Expansion[][];
  /** What the first few rings are compared with, as wholes. */
  directions: Float32Array[];
  /** Words with any of these flags in the table are passed over. */
  ignored: number;
}

/** Measures spans of the sources against a query: by each term's best match in them (MaxSim), and by pooled vectors. */
export class SoftMatcher {
  readonly termCount: number;
  /** Of the rings last measured: each term's best weight, ring by ring, and each ring's cosine and count of words. */
  best = new Float32Array(0);
  /** For each term that has a match within the first two rings, the best and where it stands. */
  readonly bestMatches: Expansion[] = [];
  readonly bestTokens: number[] = [];
  readonly cosines: number[] = [];
  readonly lengths: number[] = [];
  /** The forms last read, from the token `first` on. */
  forms = new Uint32Array(0);
  first = 0;
  private flags = new Uint8Array(0);
  private readonly rowOfForm: Int32Array;
  /** For each row, the position in `matches` of its first, or 0. */
  private readonly matchOfRow: Uint16Array;
  private readonly matches: (Match | undefined)[] = [undefined];
  private readonly matchOfName = new Map<number, Match>();

  constructor(
    private readonly words: MeaningLexicon,
    private readonly options: MatcherOptions,
  ) {
    this.termCount = options.expansions.length;
    this.rowOfForm = words.rowsOfForms();
    this.matchOfRow = new Uint16Array(words.table.keys.size);
    options.expansions.forEach((expansions, term) => {
      for (const expansion of expansions) {
        const { row, stem } = expansion;
        if (row < 0) this.matchOfName.set(stem, { term, expansion, next: this.matchOfName.get(stem) });
        else if (!(words.table.flags[row] & options.ignored))
          this.matchOfRow[row] = this.matches.push({ term, expansion, next: this.matches[this.matchOfRow[row]] }) - 1;
      }
    });
  }

  /** Call this before measuring, and again after any await. What is ordinary in `document`, or else in the corpus, counts for nothing. */
  load(document?: IndexedDocument): void {
    const { words, options } = this;
    words.table.loadDirections(
      document ? words.meanOf(document, options.ignored) : words.mean(options.ignored),
      options.directions,
    );
  }

  /** Each ring must hold the one before it. */
  measure(document: IndexedDocument, rings: Span[]): void {
    const outer = within(document, rings[rings.length - 1]);
    this.forms = withRoom(this.forms, outer.end - outer.start);
    this.flags = withRoom(this.flags, outer.end - outer.start);
    this.best = withRoom(this.best, rings.length * this.termCount);
    document.readTokens(outer, this.forms, this.flags);
    this.first = outer.start;

    this.words.table.clearPool();
    const { best, termCount } = this;
    let start = Math.max(outer.start, rings[0].start);
    let end = start;
    let length = 0;
    for (let ring = 0; ring < rings.length; ring++) {
      const from = Math.max(outer.start, rings[ring].start);
      const to = Math.min(outer.end, rings[ring].end);
      const isPooled = ring < this.options.directions.length;
      for (let at = ring * termCount; at < (ring + 1) * termCount; at++) best[at] = ring ? best[at - termCount] : 0;
      length += this.scan(from, start, ring, isPooled) + this.scan(end, to, ring, isPooled);
      start = from;
      end = to;
      this.lengths[ring] = length;
      if (isPooled) this.cosines[ring] = this.words.table.poolCosine(ring);
    }
  }

  /** Every match of every word in a span. */
  matchesIn(document: IndexedDocument, span: Span): (Expansion & { term: number; token: number })[] {
    const { start, forms, flags } = readTokens(document, span);
    return [...forms].flatMap((form, index) => {
      const row = this.rowOfForm[form];
      const found = [];
      for (let match of [this.matches[this.matchOfRow[row] ?? 0], this.nameMatch(form, flags[index])])
        for (; match; match = match.next) found.push({ ...match.expansion, term: match.term, token: start + index });
      return found;
    });
  }

  private nameMatch(form: number, flags: number): Match | undefined {
    return flags & CAPITALISED ? this.matchOfName.get(this.words.lexicon.stemOfForm[form]) : undefined;
  }

  /** Returns how many words counted. */
  private scan(start: number, end: number, ring: number, isPooled: boolean): number {
    const { forms, flags, rowOfForm, matchOfRow, matches } = this;
    const { table } = this.words;
    const { ignored } = this.options;
    const hasNames = this.matchOfName.size > 0;
    let length = 0;
    for (let at = start - this.first; at < end - this.first; at++) {
      if (hasNames && flags[at] & CAPITALISED) this.raise(this.nameMatch(forms[at], flags[at]), ring, at);
      const row = rowOfForm[forms[at]];
      if (row < 0 || table.flags[row] & ignored) continue;
      length++;
      if (isPooled) table.addToPool(row);
      if (matchOfRow[row]) this.raise(matches[matchOfRow[row]], ring, at);
    }
    return length;
  }

  private raise(match: Match | undefined, ring: number, at: number): void {
    for (const first = ring * this.termCount; match; match = match.next) {
      if (match.expansion.weight <= this.best[first + match.term]) continue;
      this.best[first + match.term] = match.expansion.weight;
      if (ring > LAST_PLACED_RING) continue;
      this.bestMatches[match.term] = match.expansion;
      this.bestTokens[match.term] = this.first + at;
    }
  }
}
