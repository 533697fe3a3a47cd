import { greekLemmatizer } from '../profiles/greek/lemmas';
import { latinLemmatizer } from './latin';
import type { Lemmatizer } from './lemmatizer';

export const lemmatizerOf = (language: string): Lemmatizer | undefined =>
  language === 'grc' ? greekLemmatizer() : language === 'la' ? latinLemmatizer() : undefined;
