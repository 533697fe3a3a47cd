import type { Job } from '../../../base/job';
import { compareText } from '../../../language/span';
import { CAPITALISED } from '../../../language/tokens';
import { isAlwaysCapital } from '../../../models/proper-names';
import type { Lexicon } from '../../../store/lexicon';
import type { Work } from '../../../store/works';

/** Places, institutions and German nouns often follow these words; people seldom do. */
const ARTICLES_AND_LOCATIVES =
  'the an in der die das den dem des ein eine einen im le la les un une en el los las il una'.split(' ');

/** The forms that behave like personal names: capitalised inside sentences, and seldom after an article. In alphabetical order. */
export async function personalNames(works: Work[], { forms: table, profile }: Lexicon, job: Job): Promise<number[]> {
  const [inside, capitals, afterArticle] = [0, 0, 0].map(() => new Uint32Array(table.size));
  const isArticle = new Uint8Array(table.size);
  for (const word of ARTICLES_AND_LOCATIVES) isArticle[table.find(word)] = 1;
  for (const document of works.flatMap(({ documents }) => documents)) {
    const [forms, flags] = [document.forms(), document.flags()];
    for (let token = 1; token < forms.length; token++) {
      if (isAlwaysCapital(flags[token])) continue;
      inside[forms[token]]++;
      if (!(flags[token] & CAPITALISED)) continue;
      capitals[forms[token]]++;
      afterArticle[forms[token]] += isArticle[forms[token - 1]];
    }
    await job.yieldOrCancel();
  }
  const names: { form: number; word: string }[] = [];
  capitals.forEach((count, form) => {
    if (count >= 2 && count >= 0.9 * inside[form] && afterArticle[form] <= 0.1 * count)
      names.push({ form, word: table.word(form) });
  });
  // Not the scholar's stop list, which may well hold the names of characters.
  return names
    .filter(({ word }) => word.length > 2 && !profile.stopWords.has(word))
    .sort((a, b) => compareText(a.word, b.word))
    .map(({ form }) => form);
}
