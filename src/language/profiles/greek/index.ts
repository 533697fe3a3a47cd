import type { LanguageProfile } from '../../profile';
import { wordsOf } from '../word-lists';
import { foldGreek, plainGreek } from './spelling';
import { stemGreek } from './stem';
import { STOP_WORDS } from './stop-words';

export const ancientGreek: LanguageProfile = {
  tag: 'grc',
  name: 'Ancient Greek',
  fold: foldGreek,
  stem: stemGreek,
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
  stopWords: new Set(wordsOf(`${STOP_WORDS} ${MODERN_GREEK_WORDS} μας σας κι`)),
};
