import type { Span } from '../../language/span';
import type { Corpus } from '../../store/corpus';
import type { IndexedDocument } from '../../store/document';
import { CLEAR_LEAD, locusOf, placesLike, sizeOf, withContext, wordsOf, type Pattern } from './candidates';
import { landmarksOf } from './landmarks';

/** Some tokens of a document. */
export interface Spot {
  document: IndexedDocument;
  tokens: Span;
}

/** What it takes to find a passage again. The notebook stores these fields: see docs/development/formats.md. */
export interface Anchor extends Span {
  file: string;
  key?: string;
  locus?: string;
  digest: string;
  before: string;
  words: string;
  after: string;
  rival?: { words: number; withContext: number };
  landmarks: string;
}

/** In words. The time to find a passage grows with the square of its length. */
export const LONGEST_PASSAGE = 2000;
/** In words on each side. A passage within a repeated stretch takes the first of these that sets it apart. */
const CONTEXTS = [12, 48, 192];

/** Records what it takes to find a passage again, and how near any other place in its file came to it. */
export function anchorAt(corpus: Corpus, { document, tokens }: Spot, documentsOfFile: IndexedDocument[]): Anchor {
  const { file, key, language } = document.info;
  const forms = document.forms();
  const words = forms.subarray(tokens.start, tokens.end);
  const lexicon = corpus.lexicon(language);
  const others = documentsOfFile
    .filter(({ info }) => info.language === language)
    .flatMap((each) => placesLike(lexicon, each, words).map((match) => ({ each, match })))
    .filter(({ each, match }) => each.info.key !== key || match.start !== tokens.start || match.end !== tokens.end);
  const patterns = CONTEXTS.map((reach): Pattern => ({
    before: forms.subarray(Math.max(0, tokens.start - reach), tokens.start),
    words,
    after: forms.subarray(tokens.end, tokens.end + reach),
  }));
  const standsApart = (pattern: Pattern) =>
    others.every(({ each, match }) => withContext(each, match, pattern).total <= sizeOf(pattern) - 2 * CLEAR_LEAD);
  const pattern = patterns.find(standsApart) ?? patterns[0];
  const rivals = others.map(({ each, match }) => withContext(each, match, pattern));
  const most = (field: 'kept' | 'total') => rivals.reduce((best, rival) => Math.max(best, rival[field]), 0);

  const { start, end } = document.spanOfTokens(tokens);
  const locus = document.locusAt(document.offsetOfToken(tokens.start));
  return {
    file,
    key: key || undefined,
    // A chapter's number cannot tell apart two places in that chapter.
    locus: locus && rivals.every((rival) => locusOf(rival) !== locus) ? locus : undefined,
    digest: document.stored.digest,
    start,
    end,
    before: wordsOf(lexicon, pattern.before),
    words: wordsOf(lexicon, words),
    after: wordsOf(lexicon, pattern.after),
    rival: rivals.length ? { words: most('kept'), withContext: most('total') } : undefined,
    landmarks: landmarksOf(corpus, document),
  };
}
