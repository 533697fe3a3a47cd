import { languageShares, type Call, type LanguageShare } from '../../context/call';
import { stopListFile } from '../../context/stop-words';
import type { Entry } from '../../language/collatinus/dictionary';
import { profileOf } from '../../language/languages';
import { foldSpelling } from '../../language/vocabulary';
import { dictionary, openLexicon } from '../../models/latin-lexicon';
import { lemmasOf, type Lemmas } from './lemmas';

export type { Lemmas };

export interface Gloss extends Entry {
  /** Their headwords. */
  synonyms: string[];
}

export const wordsMethods = {
  /** Of the whole corpus, the one with most words first. */
  async languages(call: Call, _: object): Promise<LanguageShare[]> {
    return languageShares((await call.corpus()).works.filter(({ words }) => words));
  },

  stopListFile: (call: Call, { language }: { language: string }): Promise<string> => stopListFile(call, language),

  /** Throws unless `folder` holds a lexicon that can be read. */
  async checkLexicon(call: Call, { folder }: { folder: string }): Promise<{ lemmas: number }> {
    return { lemmas: (await openLexicon(call, folder)).size };
  },

  lemmas: (_: Call, { word, language }: { word: string; language: string }): Lemmas => lemmasOf(word, language),

  /** Every dictionary entry that a word could belong to, the commonest first. None without a lexicon. */
  async glosses(call: Call, { word, language }: { word: string; language: string }): Promise<Gloss[]> {
    const lexicon = await dictionary(call, language);
    if (!lexicon) return [];
    return lexicon.lemmasOf(foldSpelling(word, profileOf(language))).map((lemma) => ({
      ...lexicon.glossOf(lemma)!,
      synonyms: [...new Set(lexicon.synonymsOf(lemma).map((synonym) => lexicon.glossOf(synonym)!.headword))],
    }));
  },
};
