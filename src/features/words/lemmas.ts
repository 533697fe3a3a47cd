import { profileOf } from '../../language/languages';
import { lemmatizerOf } from '../../language/lemmatizer/languages';
import { foldSpelling } from '../../language/vocabulary';

export interface Lemmas {
  /** The likeliest first. No context is consulted. */
  headwords: string[];
  /** Whether the form is in no list, so that its lemma comes from a rule. */
  isGuess: boolean;
}

export function lemmasOf(word: string, language: string): Lemmas {
  const lemmatizer = lemmatizerOf(language);
  const form = foldSpelling(word, profileOf(language));
  const known = lemmatizer?.known(form) ?? [];
  const lemmas = known.length ? known : [lemmatizer?.guess(form) ?? []].flat();
  // Forms are folded, but a Greek word that is a headword to the very accent is that one: βιός, not βίος.
  const spelling = word.normalize('NFD').replace('\u0300', '\u0301').normalize();
  const isExact = (headword: string) => Number(language === 'grc' && headword === spelling);
  const headwords = lemmas.map(({ headword }) => headword).sort((a, b) => isExact(b) - isExact(a));
  return { headwords, isGuess: !known.length };
}
