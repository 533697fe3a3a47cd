import type { Span } from '../../language/span';
import type { IndexedDocument } from '../../store/document';
import type { Range } from '../../store/place';
import { anchorAt, LONGEST_PASSAGE, type Spot } from './anchor';
import { landmarksOf } from './landmarks';
import { locate } from './locate';
import type { Words } from './matching';
import type { Texts } from './texts';

/** A document as it was at some time. Every Place is one. Without a digest, it is whatever now has its id. */
export interface HeldDocument {
  file: string;
  id?: string;
  digest?: string;
}

export interface HeldPlace extends HeldDocument {
  range: Range;
}

/** What has become of one version of a document. */
interface Succession {
  /** The document that now stands for it, where just one does. */
  successor?: IndexedDocument;
  /** Only if it has been edited since. */
  earlier?: IndexedDocument;
  /** From its tokens to the successor's, where no edit comes between them and one end of the text. */
  shift?: Shift;
}

type Shift = (tokens: Span) => Span | undefined;

/** Maps what lies in the common prefix or the common suffix of two runs of words. */
function shiftBetween(before: Words, after: Words): Shift {
  const shorter = Math.min(before.length, after.length);
  let [prefix, suffix] = [0, 0];
  while (prefix < shorter && before[prefix] === after[prefix]) prefix++;
  while (suffix < shorter && before[before.length - 1 - suffix] === after[after.length - 1 - suffix]) suffix++;
  const growth = after.length - before.length;
  return ({ start, end }) => {
    const [inPrefix, inSuffix] = [end <= prefix, start >= before.length - suffix];
    // In both, the words are part of a repetition that was added or cut, and either copy may be theirs.
    if (inPrefix && inSuffix && growth) return undefined;
    return inPrefix ? { start, end } : inSuffix ? { start: start + growth, end: end + growth } : undefined;
  };
}

const moved = ({ start, end }: Span, by: number): Span => ({ start: start + by, end: end + by });
const only = <Item>(items: Item[]) => (items.length === 1 ? items[0] : undefined);

/**
 * Finds where places from earlier results now are. A place names its text by digest and the engine keeps replaced
 * texts, so an anchor like the notebook's is made only when a place is asked for after an edit.
 */
export class Follower {
  private readonly successions = new Map<string, Succession>();
  private readonly located = new Map<string, Spot | undefined>();

  constructor(private readonly texts: Texts) {}

  document(held: HeldDocument): IndexedDocument | undefined {
    return this.succession(held).successor;
  }

  /** Undefined if its words are gone, or if it is not sure which place they are now. */
  place(held: HeldPlace): { document: IndexedDocument; span: Span } | undefined {
    const succession = this.succession(held);
    const { successor, earlier = successor } = succession;
    if (!earlier) return undefined;
    const span = { start: earlier.offsetAt(held.range.start), end: earlier.offsetAt(held.range.end) };
    if (earlier === successor) return { document: successor, span };

    const touched = earlier.tokensOfSpan(span);
    const first = Math.min(touched.start, earlier.info.words - 1);
    const tokens = { start: first, end: Math.max(touched.end, first + 1) };
    const now = first < 0 ? undefined : this.spot(succession, earlier, tokens);
    if (!now) return undefined;
    const { document } = now;
    const start = document.offsetOfToken(now.tokens.start);
    if (span.start === span.end) return { document, span: { start, end: start } };
    const same = moved(span, start - earlier.offsetOfToken(first));
    const isAsItWas = earlier.text(span.start, span.end) === document.text(same.start, same.end);
    return { document, span: isAsItWas ? same : document.spanOfTokens(now.tokens) };
  }

  private spot(succession: Succession, earlier: IndexedDocument, tokens: Span): Spot | undefined {
    const shifted = succession.shift?.(tokens);
    if (shifted) return { document: succession.successor!, tokens: shifted };
    const { start, end } = tokens;
    if (end - start > LONGEST_PASSAGE) {
      const [first, last] = [start, end - 1].map((at) => this.spot(succession, earlier, { start: at, end: at + 1 }));
      if (!first || first.document !== last?.document || first.tokens.start >= last.tokens.end) return undefined;
      return { document: first.document, tokens: { start: first.tokens.start, end: last.tokens.end } };
    }

    // A word or two could stand anywhere, so they are followed with their line or sentence.
    const passages = earlier.tokensOfPassages(earlier.passageOf(start), earlier.passageOf(end - 1) + 1);
    const whole = passages.end - passages.start > LONGEST_PASSAGE ? tokens : passages;
    const around = this.locate({ document: earlier, tokens: whole });
    if (!around || (whole.start === start && whole.end === end)) return around;
    const within = shiftBetween(
      formsOf({ document: earlier, tokens: whole }),
      formsOf(around),
    )(moved(tokens, -whole.start));
    return within
      ? { document: around.document, tokens: moved(within, around.tokens.start) }
      : this.locate({ document: earlier, tokens });
  }

  private locate(spot: Spot): Spot | undefined {
    const { document, tokens } = spot;
    const key = `${tokens.start} ${tokens.end} ${document.stored.digest} ${document.info.file}`;
    if (!this.located.has(key)) {
      const found = locate(this.texts, anchorAt(this.texts.corpus, spot, [document]));
      this.located.set(key, typeof found === 'string' ? undefined : found);
    }
    return this.located.get(key);
  }

  private succession(held: HeldDocument): Succession {
    const key = JSON.stringify([held.file, held.id, held.digest]);
    if (!this.successions.has(key)) this.successions.set(key, this.findSuccession(held));
    return this.successions.get(key)!;
  }

  private findSuccession({ file, id, digest }: HeldDocument): Succession {
    const { texts } = this;
    const named = (documents: IndexedDocument[]) => only(documents) ?? documents.find(({ info }) => info.id === id);
    const untouched = (documents: IndexedDocument[]) =>
      named(documents.filter(({ stored }) => stored.digest === digest));
    const own = texts.current(file);
    const same = digest ? untouched(own) : named(own);
    if (same || !digest) return { successor: same };

    const earlier = untouched(texts.saved(file)) ?? texts.earlier(file, digest);
    // Only a text that has not been edited is known by its digest alone.
    if (!earlier) return { successor: own.length ? undefined : untouched(texts.corpus.documents) };
    const landmarks = landmarksOf(texts.corpus, earlier);
    const elsewhere = texts.holds(file, landmarks) ? [] : texts.holding(landmarks);
    const heirs = elsewhere.length ? elsewhere : own;
    const renamed = untouched(heirs);
    if (renamed) return { successor: renamed };
    const successor = named(heirs) ?? only(heirs.filter(({ info }) => info.key === earlier.info.key));
    // The rows of a table may begin alike, and change their keys.
    const shift = heirs.length === 1 ? shiftBetween(earlier.forms(), heirs[0].forms()) : undefined;
    return { successor, earlier, shift };
  }
}

const formsOf = ({ document, tokens }: Spot) => document.forms().subarray(tokens.start, tokens.end);
