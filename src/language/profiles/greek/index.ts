import type { LanguageProfile } from '../../profile';
import { wordsOf } from '../word-lists';
import { greekLemmatizer } from './lemmas';
import { foldGreek, plainGreek } from './spelling';
import { stemGreek } from './stem';
import { STOP_WORDS } from './stop-words';

/** The likeliest lemma. A form that leads to none, as many names do, loses its ending. */
function lemmaOf(form: string): string {
  const lemmatizer = greekLemmatizer();
  return (lemmatizer.known(form)[0] ?? lemmatizer.guess(form))?.folded ?? stemGreek(form);
}

export const ancientGreek: LanguageProfile = {
  tag: 'grc',
  name: 'Ancient Greek',
  fold: foldGreek,
  stem: lemmaOf,
  stopWords: new Set(wordsOf(STOP_WORDS)),
  abbreviations: new Set(),
  apostropheJoins: false,
};

export const MODERN_GREEK_WORDS = 'να θα δεν για στο στη στην στον στα στις στους ενα μια ενας οταν ειχε ηταν πολυ';

export const modernGreek: LanguageProfile = {
  ...ancientGreek,
  tag: 'el',
  name: 'Modern Greek',
  fold: plainGreek,
  stem: stemGreek,
  stopWords: new Set(wordsOf(`${STOP_WORDS} ${MODERN_GREEK_WORDS} μας σας κι`)),
};
