import { UserError } from '../../base/user-error';
import type { Span } from '../../language/span';
import { IN_VERSE } from '../../language/tokens';
import type { Corpus } from '../../store/corpus';
import type { IndexedDocument } from '../../store/document';
import { Excerpt } from '../../store/excerpt';
import type { Passage } from '../../store/place';
import { CLEAR_LEAD, locusOf, placesLike, sizeOf, withContext, wordsOf, type Pattern } from './candidates';
import type { Anchor } from './format';
import { landmarksOf } from './landmarks';

/** Some tokens of a document. */
export interface Spot {
  document: IndexedDocument;
  tokens: Span;
}

const LONGEST_PASSAGE = 2000;
/** In words on each side. A passage within a repeated stretch takes the first of these that sets it apart. */
const CONTEXTS = [12, 48, 192];

/** Verse keeps its lines, and prose only its paragraphs. */
export function passageAt({ document, tokens }: Spot): Passage {
  const { passage } = new Excerpt(document, tokens);
  const lines = passage.text.replace(/\r\n?/g, '\n');
  const flags = document.flags().subarray(tokens.start, tokens.end);
  if (flags.some((each) => each & IN_VERSE)) return { ...passage, text: lines };
  const unbroken = lines.replace(/(\p{L}-)\n(?=\p{L})/gu, '$1');
  return { ...passage, text: unbroken.replace(/\s+/g, (gap) => (/\n.*\n/s.test(gap) ? '\n\n' : ' ')) };
}

/** Records what it takes to find a passage again, and how near any other place in its file came to it. */
export function anchorAt(corpus: Corpus, spot: Spot, documentsOfFile: IndexedDocument[]): Anchor {
  const { document, tokens } = spot;
  const { file, key, language } = document.info;
  const forms = document.forms();
  const words = forms.subarray(tokens.start, tokens.end);
  if (words.length > LONGEST_PASSAGE) {
    throw new UserError(
      `This passage has ${words.length} words, and the notebook takes up to ${LONGEST_PASSAGE}. Select less.`,
    );
  }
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

  const { citation, text, authors, title, locus, start, end } = passageAt(spot);
  return {
    citation,
    text,
    authors,
    title,
    language,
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
