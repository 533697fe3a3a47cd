import type { Job } from '../../base/job';
import { UserError } from '../../base/user-error';
import { compareText } from '../../language/span';
import { foldSpelling } from '../../language/vocabulary';
import { topIndices } from '../../numeric/arrays';
import type { Lexicon } from '../../store/lexicon';
import { documentsOf, WordList } from './counts';
import type { Subject } from './subjects';
import { ENGLISH } from './word-lists/english';
import { GREEK } from './word-lists/greek';
import { LATIN } from './word-lists/latin';

const LISTS: Record<string, string | undefined> = { en: ENGLISH, la: LATIN, grc: GREEK };
const STAND_IN_WORDS = 300;

export interface WordChoice {
  count: number;
  /** The least share of the texts, in percent, that must hold a word. */
  culling?: number;
  /** By number of uses, or by number of texts that use it, which keeps out the names of one book. */
  by: 'uses' | 'texts';
  /** See `WordList`. */
  placed?: number;
}

export async function commonestWords(
  subjects: Subject[],
  lexicon: Lexicon,
  { count, culling = 0, by, placed = 0 }: WordChoice,
  job: Job,
): Promise<WordList> {
  const uses = new Float64Array(lexicon.forms.size);
  const texts = new Uint32Array(uses.length);
  const lastSeenIn = new Int32Array(uses.length).fill(-1);
  const allWords = subjects.reduce((sum, { words }) => sum + words, 0);
  // The index has these counts already where they are of the whole language.
  const isCounted = by === 'uses' && !culling && allWords === lexicon.tokenCount;
  if (isCounted) uses.set(lexicon.formCounts);
  for (const [index, subject] of isCounted ? [] : subjects.entries()) {
    job.report('Finding the commonest words', index / subjects.length);
    for (const document of documentsOf(subject)) tally(document.forms(), index, uses, texts, lastSeenIn);
    await job.yieldOrCancel();
  }
  const merit = uses.map((used, form) => {
    if (100 * texts[form] < culling * subjects.length) return 0;
    return by === 'uses' ? used : texts[form] + used / (allWords + 1);
  });
  const least = merit[topIndices(merit, count, 0).at(-1) ?? -1];
  const chosen: { form: number; word: string }[] = [];
  merit.forEach((value, form) => value >= least && chosen.push({ form, word: lexicon.forms.word(form) }));
  chosen.sort((a, b) => merit[b.form] - merit[a.form] || compareText(a.word, b.word)).splice(count);
  if (chosen.length < 2)
    throw new UserError(`Hardly any word is found in ${culling}% of the texts. Lower the culling.`);
  return new WordList(
    chosen.map(({ word }) => word),
    chosen.map(({ form }) => form),
    lexicon,
    Math.min(placed, chosen.length),
  );
}

function tally(forms: Uint32Array, text: number, uses: Float64Array, texts: Uint32Array, lastSeenIn: Int32Array): void {
  for (let token = 0; token < forms.length; token++) {
    const form = forms[token];
    uses[form]++;
    texts[form] += Number(lastSeenIn[form] !== text);
    lastSeenIn[form] = text;
  }
}

export type WordSource = 'own' | 'built-in' | 'commonest';

/** The scholar's list, else Lectio's for the language, else the words that most texts use. */
export async function contentFreeWords(
  subjects: Subject[],
  lexicon: Lexicon,
  own: string | undefined,
  job: Job,
): Promise<{ list: WordList; source: WordSource }> {
  const written = own ?? LISTS[lexicon.language];
  if (written === undefined)
    return {
      list: await commonestWords(subjects, lexicon, { count: STAND_IN_WORDS, by: 'texts' }, job),
      source: 'commonest',
    };
  const found = new Map<number, string>();
  // As in stylo's word lists, # begins a comment.
  for (const word of written.replace(/#.*/g, '').match(/[\p{L}\p{M}]+(?:['’][\p{L}\p{M}]+)*/gu) ?? []) {
    const form = lexicon.forms.find(foldSpelling(word, lexicon.profile));
    if (lexicon.formCounts[form] && !found.has(form)) found.set(form, word);
  }
  if (found.size < 2) {
    const remedy = own === undefined ? 'Check the texts’ language, or give your own words' : 'Check your list';
    throw new UserError(
      `Hardly any of the content-free words for ${lexicon.profile.name} is found in these texts. ${remedy} in the setting lectio.style.words.`,
    );
  }
  return {
    list: new WordList([...found.values()], [...found.keys()], lexicon),
    source: own === undefined ? 'built-in' : 'own',
  };
}
