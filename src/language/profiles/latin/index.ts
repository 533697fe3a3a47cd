import type { LanguageProfile } from '../../profile';
import { wordsOf } from '../word-lists';
import { foldLatin } from './spelling';
import { stemLatin } from './stem';
import { latinStopWords } from './stop-words';

export const latin: LanguageProfile = {
  tag: 'la',
  name: 'Latin',
  fold: foldLatin,
  stem: stemLatin,
  stopWords: latinStopWords,
  enclitic: 'que',
  abbreviations: new Set(
    wordsOf(`cn gn sp ti tib ser app mam cos coss pr tr pl imp cf cap lib uol
 a d prid kal kalend ian feb febr mart apr mai iun iul quint quinct sext sextil aug sept oct nou dec`),
  ),
  capitalAbbreviations: new Set(wordsOf('sex seru ap num uop id non')),
  apostropheJoins: false,
};
