import { AFTER_PAUSE, BEGINS_FRAGMENT, BEGINS_SENTENCE, CAPITALISED } from '../../../language/tokens';
import type { IndexedDocument } from '../../../store/document';
import type { Lexicon } from '../../../store/lexicon';
import type { SpellingReader } from '../../../store/spellings';
import type { Pattern, Slot } from './compile';

/** With more stems than this, reading a document is quicker than asking its postings. */
const MOST_STEMS_LOOKED_UP = 32;

/** A blank line before a small letter, as at the foot of a page, ends no sentence. */
export const beginsSentence = (flags: number): boolean =>
  (flags & BEGINS_FRAGMENT) !== 0 || ((flags & BEGINS_SENTENCE) !== 0 && (flags & (AFTER_PAUSE | CAPITALISED)) !== 0);

/** Finds where a query's patterns match. */
export class Matcher {
  private readonly canBegin: Uint8Array;
  private readonly beginningWith: (Pattern[] | undefined)[];
  /** Every match holds one of these stems. Undefined if they are too many. */
  private readonly neededStems?: number[];

  constructor(
    private readonly patterns: Pattern[],
    { formCounts }: Lexicon,
    private readonly spellings: SpellingReader,
  ) {
    const canBegin = (this.canBegin = new Uint8Array(formCounts.length));
    for (const first of new Set(patterns.map(({ slots }) => slots[0].forms))) {
      for (let form = 0; form < canBegin.length; form++) canBegin[form] |= first ? first.has[form] : 1;
    }
    this.beginningWith = new Array<undefined>(canBegin.length).fill(undefined);
    const rarest = patterns.map(
      ({ slots }) => slots.flatMap(({ forms }) => forms ?? []).sort((a, b) => a.count - b.count)[0],
    );
    if (rarest.every((forms) => forms && forms.stems.length <= MOST_STEMS_LOOKED_UP)) {
      const stems = new Set(rarest.flatMap(({ stems }) => stems));
      if (stems.size <= MOST_STEMS_LOOKED_UP) this.neededStems = [...stems];
    }
  }

  /**
   * Each match's first token and pattern, in order. A match that holds a shorter one is left out (minimal intervals,
   * as in Lucene), so that "love, love and death" has love near death once.
   */
  in(document: IndexedDocument): { starts: number[]; patterns: Pattern[] } {
    const starts: number[] = [];
    const patterns: Pattern[] = [];
    if (!this.mayMatch(document)) return { starts, patterns };
    const { canBegin, beginningWith } = this;
    const [forms, flags] = [document.forms(), document.flags()];
    for (let start = 0; start < forms.length; start++) {
      const form = forms[start];
      if (!canBegin[form]) continue;
      const candidates = (beginningWith[form] ??= this.patternsFor(form));
      for (let each = 0; each < candidates.length; each++) {
        const { slots } = candidates[each];
        if (!wordsFit(slots, forms, flags, start) || !this.spellingsFit(slots, document, start)) continue;
        for (let last = starts.length - 1; last >= 0; last--) {
          if (starts[last] + patterns[last].slots.length < start + slots.length) break;
          starts.pop();
          patterns.pop();
        }
        starts.push(start);
        patterns.push(candidates[each]);
        break;
      }
    }
    return { starts, patterns };
  }

  private patternsFor(form: number): Pattern[] {
    return this.patterns.filter(({ slots: [{ forms }] }) => !forms || forms.has[form]);
  }

  private mayMatch(document: IndexedDocument): boolean {
    return this.neededStems?.some((stem) => document.postingsOf(stem).length) ?? true;
  }

  private spellingsFit(slots: Slot[], document: IndexedDocument, start: number): boolean {
    for (let at = 0; at < slots.length; at++) {
      const { spelling } = slots[at];
      if (spelling && !spelling.test(this.spellings.read(document, start + at))) return false;
    }
    return true;
  }
}

function wordsFit(slots: Slot[], forms: Uint32Array, flags: Uint8Array, start: number): boolean {
  if (start + slots.length > forms.length) return false;
  // From the end, since a gap's last word fails soonest. The first word is known to fit.
  for (let at = slots.length - 1; at > 0; at--) {
    const { forms: wanted, follows } = slots[at];
    if (wanted && !wanted.has[forms[start + at]]) return false;
    const own = flags[start + at];
    if (follows !== 'anyhow' && (beginsSentence(own) || (follows === 'directly' && own & AFTER_PAUSE))) return false;
  }
  return true;
}
