import type { Lexicon } from '../../../store/lexicon';
import { compareText } from '../../../language/span';
import { topIndices } from '../../../numeric/arrays';
import { groupByEach } from '../../../base/group-by';

const COMMON_WORDS = 5000;
/** Shorter words, and last letters, have real neighbours: "fame" and "same", "amant" and "amans". */
const [LEAST_LENGTH, ENDING] = [5, 2];
const WORDS_A_LETTER = { least: 8, most: 40 };
/** A variant counts once it has this share of the uses of its word. */
const LEAST_SHARE = 0.02;

/**
 * The letters that part of the corpus writes for one another, as transcriptions of old print have f for long s. A pair
 * is confused when half of the commonest words with one letter are also found with the other in its place, and so is a
 * stop word, whose true spelling is known. Each letter maps to the first of its group in the alphabet.
 */
export function confusedLetters({ forms, formCounts, profile }: Lexicon): Map<string, string> {
  const least = formCounts[topIndices(formCounts, COMMON_WORDS, 1).at(-1) ?? -1];
  const common: { word: string; count: number }[] = [];
  formCounts.forEach((count, form) => count >= least && common.push({ word: forms.word(form), count }));
  common.sort((a, b) => b.count - a.count || compareText(a.word, b.word));
  const holding = groupByEach(
    common.filter(({ word }) => word.length >= LEAST_LENGTH),
    ({ word }) => [...word.slice(0, -ENDING)].filter((letter) => word.indexOf(letter) === word.lastIndexOf(letter)),
  );
  const letters = [...holding.keys()].filter((letter) => /\p{L}/u.test(letter)).sort(compareText);
  const groupOf = new Map(letters.map((letter) => [letter, letter]));
  for (const letter of letters) {
    const words = holding.get(letter)!.slice(0, WORDS_A_LETTER.most);
    if (words.length < WORDS_A_LETTER.least) continue;
    const stopWords = common.filter(({ word }) => profile.stopWords.has(word) && word.slice(0, -1).includes(letter));
    for (const other of letters) {
      const hasVariant = ({ word, count }: (typeof common)[number]) =>
        formCounts[forms.find(word.replace(letter, other))] >= Math.max(2, LEAST_SHARE * count);
      if (2 * words.filter(hasVariant).length < words.length || !stopWords.some(hasVariant)) continue;
      const [kept, merged] = [groupOf.get(letter)!, groupOf.get(other)!].sort(compareText);
      for (const [each, group] of groupOf) if (group === merged) groupOf.set(each, kept);
    }
  }
  return new Map([...groupOf].filter(([letter, group]) => letter !== group));
}

/** Spells a form with one letter for each group of confused ones. */
export const spellerOf =
  ({ forms }: Lexicon, letters: Map<string, string>) =>
  (form: number): string =>
    forms.word(form).replace(/\p{L}/gu, (letter) => letters.get(letter) ?? letter);

/** For each form, one that stands for all those that differ from it only in confused letters. */
export function withoutConfusions(lexicon: Lexicon, letters: Map<string, string>): Uint32Array {
  const [standIns, spell] = [new Map<string, number>(), spellerOf(lexicon, letters)];
  return lexicon.formCounts.map((_, form) => {
    if (!letters.size) return form;
    const key = spell(form);
    return standIns.get(key) ?? standIns.set(key, form).get(key)!;
  });
}
