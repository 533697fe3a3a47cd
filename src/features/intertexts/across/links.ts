import type { Span } from '../../../language/span';
import { NAME } from '../../../models/meaning/format';
import type { IndexedDocument } from '../../../store/document';
import type { Excerpt } from '../../../store/excerpt';
import type { Link } from '../types';
import type { SoftMatcher } from './matcher';
import type { LanguagePair, Term } from './terms';

/** The least cosine at which two words are named as a pair, are called a translation, or are taken for one name. */
const COSINE = { related: 0.55, translation: 0.65, name: 1 };
const LEAST_WEIGHT = 1.5;
const MOST_NAMED = 5;

export interface WordPair {
  kind: Link['kind'];
  targetToken: number;
  sourceToken: number;
  weight: number;
}

/** Pairs each of some terms with at most one word of a source, and each word with one term. The strongest come first. */
export function wordPairs(
  { matcher, languages }: { matcher: SoftMatcher; languages: LanguagePair },
  terms: Term[],
  document: IndexedDocument,
  tokens: Span,
): WordPair[] {
  const { from, to } = languages;
  const middle = (tokens.start + tokens.end) / 2;
  const matches = matcher
    .matchesIn(document, tokens)
    .sort((a, b) => b.weight - a.weight || Math.abs(a.token - middle) - Math.abs(b.token - middle));
  const pairs: WordPair[] = [];
  for (const { term, token, row, cosine, weight } of matches) {
    if (term >= terms.length || weight < LEAST_WEIGHT) continue;
    const names = Number(terms[term].isName) + Number(row < 0 || Boolean(to.table.flags[row] & NAME));
    const [targetToken] = terms[term].tokens;
    if (cosine < (names ? COSINE.name : COSINE.related)) continue;
    if (pairs.some((pair) => pair.targetToken === targetToken || pair.sourceToken === token)) continue;
    const sameLanguage = row === terms[term].row ? 'same stem' : 'related meaning';
    const other = names === 2 ? 'same name' : cosine < COSINE.translation ? 'related meaning' : 'translation';
    pairs.push({ kind: from === to ? sameLanguage : other, targetToken, sourceToken: token, weight });
  }
  return pairs;
}

export const linksOf = (pairs: WordPair[], target: Excerpt, source: Excerpt): Link[] =>
  pairs.map(({ kind, targetToken, sourceToken }) => ({
    kind,
    target: target.mark(targetToken),
    source: source.mark(sourceToken),
  }));

/** As in "iram ~ χόλος, Iunonis ~ Ἥρης". */
export function summaryOf(links: Link[]): string {
  const named = links
    .slice(0, MOST_NAMED)
    .map(({ kind, target, source }) => (kind === 'same stem' ? source.word : `${target.word} ~ ${source.word}`));
  const more = links.length > MOST_NAMED ? ` and ${links.length - MOST_NAMED} more` : '';
  return named.join(', ') + more || 'alike in general subject only, with no telling word in common';
}
