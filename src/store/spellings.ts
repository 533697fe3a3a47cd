import { BEGINS_LINE, BEGINS_SENTENCE } from '../language/tokens';
import { compareText, type Span } from '../language/span';
import type { IndexedDocument } from './document';

/** In tokens. The window grows while requests come close together. */
const [LEAST_WINDOW, MOST_WINDOW] = [16, 2 ** 15];
const NEARBY = 600;
const WITHOUT_MARKUP = /^[\p{L}\p{M}\s,;'’]*$/u;
const SAMPLES_A_FORM = 3;

/** A spelling without the accidents of the page: line ends, their hyphens, the apostrophe's shape, Unicode's variants. */
export const tidySpelling = (text: string): string =>
  text
    .replace(/[-\u2010\u2e17\u00ac][ \t]*[\r\n]\s*|\u00ad\s*|[\u2060\u200c\u200d]/g, '')
    .replace(/[\u2018\u2019\u02bc\u1fbd\u1fbf`\u00b4\u2032\u0092]/g, "'")
    .replace(/\s+/g, ' ')
    .normalize();

/** Reads how tokens are written, which the index holds only in the text. Quickest when asked in reading order. */
export class SpellingReader {
  private document?: IndexedDocument;
  private tokens: Span = { start: 0, end: 0 };
  private size = LEAST_WINDOW;
  private starts: Uint32Array = new Uint32Array(0);
  private lengths: Uint8Array = new Uint8Array(0);
  private text = '';
  private last = { raw: '', spelling: '' };
  private readonly tidied = new Map<string, string>();

  /** The tokens from `first` to `end`, with the punctuation between them. */
  read(document: IndexedDocument, first: number, end = first + 1): string {
    if (document !== this.document || first < this.tokens.start || end > this.tokens.end)
      this.move(document, first, end);
    const { starts, lengths } = this;
    const last = end - 1 - this.tokens.start;
    const from = starts[first - this.tokens.start];
    const to = starts[last] + lengths[last];
    // A common word is mostly spelt as it was last, and comparing in place makes no string.
    if (to - from === this.last.raw.length && this.text.startsWith(this.last.raw, from - starts[0]))
      return this.last.spelling;
    const raw = this.text.slice(from - starts[0], to - starts[0]);
    let spelling = this.tidied.get(raw);
    if (spelling === undefined) {
      // A slice would keep the whole window in memory, so the table gets a copy.
      const own = Buffer.from(raw).toString();
      spelling = tidySpelling(WITHOUT_MARKUP.test(own) ? own : document.plainText({ start: from, end: to }).text);
      if (this.tidied.size > 2 ** 20) this.tidied.clear();
      this.tidied.set(own, spelling);
    }
    this.last = { raw, spelling };
    return spelling;
  }

  private move(document: IndexedDocument, first: number, end: number): void {
    const isNearby = document === this.document && Math.abs(first - this.tokens.end) < NEARBY;
    this.size = isNearby ? Math.min(MOST_WINDOW, 4 * this.size) : LEAST_WINDOW;
    this.document = document;
    this.tokens = { start: first, end: Math.min(document.info.words, end + this.size) };
    ({ starts: this.starts, lengths: this.lengths } = document.tokenOffsets(first, this.tokens.end));
    this.text = document.text(this.starts[0], this.starts.at(-1)! + this.lengths.at(-1)!);
  }
}

/**
 * How the texts write some forms, to show in their place: λόγος for λογος, virum for uirum, London for london.
 * It is the commonest of each form's first few spellings within a sentence; a form without any is left out.
 */
export function usualSpellings(documents: IndexedDocument[], forms: Iterable<number>): Map<number, string> {
  const samples = new Map(Array.from(forms, (form): [number, string[]] => [form, []]));
  const isWanted = new Uint8Array([...samples.keys()].reduce((most, form) => Math.max(most, form + 1), 0));
  for (const form of samples.keys()) isWanted[form] = 1;
  const reader = new SpellingReader();
  let wanted = samples.size;
  for (const document of documents) {
    if (!wanted) break;
    const [own, flags] = [document.forms(), document.flags()];
    for (let token = 0; token < own.length; token++) {
      const form = own[token];
      if (form >= isWanted.length || !isWanted[form] || flags[token] & (BEGINS_SENTENCE | BEGINS_LINE)) continue;
      if (samples.get(form)!.push(reader.read(document, token)) < SAMPLES_A_FORM) continue;
      isWanted[form] = 0;
      wanted--;
    }
  }
  const commonest = (all: string[]) => {
    const times = (spelling: string) => all.filter((each) => each === spelling).length;
    // In a tie, lower case wins.
    return all.toSorted((a, b) => times(b) - times(a) || compareText(b, a))[0];
  };
  return new Map([...samples].flatMap(([form, all]) => (all.length ? [[form, commonest(all)]] : [])));
}
