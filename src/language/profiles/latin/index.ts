import type { LanguageProfile } from '../../profile';
import { wordsOf } from '../word-lists';
import { guessStem } from './guess';
import { foldLatin } from './spelling';
import { latinStopWords } from './stop-words';

export const latin: LanguageProfile = {
  tag: 'la',
  name: 'Latin',
  fold: foldLatin,
  stem: (form) => guessStem(form.length > 6 && form.endsWith('que') ? form.slice(0, -3) : form),
  stopWords: latinStopWords,
  abbreviations: new Set(wordsOf('cn gn sp ti tib ser app mam kal kalend cos coss pr tr pl imp cf cap lib uol')),
  apostropheJoins: false,
};
