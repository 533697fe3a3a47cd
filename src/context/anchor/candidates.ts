import type { IndexedDocument } from '../../store/document';
import type { Lexicon } from '../../store/lexicon';
import { nearMatches, wordsInCommon, type Match, type Words } from './matching';

/** A passage and the words on either side of it. */
export interface Pattern {
  before: Words;
  words: Words;
  after: Words;
}

/** A place where a passage may be, with how many of the words before and after it are to be found there too. */
export interface Candidate extends Match {
  document: IndexedDocument;
  before: number;
  after: number;
  /** Of the passage and its context together. */
  total: number;
}

/** A place must beat another by this many words to be told from it. */
export const CLEAR_LEAD = 3;

export const sizeOf = ({ before, words, after }: Pattern): number => before.length + words.length + after.length;

export const placesLike = (lexicon: Lexicon, document: IndexedDocument, words: Words): Match[] =>
  nearMatches(document.forms(), words, lexicon.formCounts);

export function withContext(document: IndexedDocument, match: Match, pattern: Pattern): Candidate {
  const forms = document.forms();
  // Twice the context's length leaves room for an inserted line or two.
  const preceding = forms.subarray(Math.max(0, match.start - 2 * pattern.before.length), match.start);
  const before = wordsInCommon(pattern.before, preceding);
  const after = wordsInCommon(pattern.after, forms.subarray(match.end, match.end + 2 * pattern.after.length));
  return { ...match, document, before, after, total: before + match.kept + after };
}

export const locusOf = ({ document, start }: Candidate): string | null =>
  document.locusAt(document.tokenOffsets(start, start + 1).starts[0]);

/** Saved words are folded again, since the document's language, or the rules of that language, may have changed. */
export function idsOf({ forms, profile }: Lexicon, words: string): Int32Array {
  const idOf = (word: string) => {
    const folded = forms.find(profile.fold(word));
    return folded < 0 ? forms.find(word) : folded;
  };
  // A character of Chinese is a token, but notebooks saved by 0.2.0 hold words of several.
  const tokensOf = (word: string) => (/^\p{Script=Han}+$/u.test(word) && idOf(word) < 0 ? [...word] : [word]);
  return Int32Array.from((words.match(/\S+/g) ?? []).flatMap(tokensOf), idOf);
}

export const wordsOf = ({ forms }: Lexicon, ids: Words): string => Array.from(ids, (id) => forms.word(id)).join(' ');
