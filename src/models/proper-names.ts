import type { Job } from '../base/job';
import { wordsOf } from '../language/profiles/word-lists';
import { BEGINS_LINE, BEGINS_SENTENCE, CAPITALISED, IN_VERSE } from '../language/tokens';
import type { Lexicon } from '../store/lexicon';
import type { Work } from '../store/works';

/** A name is written with a capital at least this often where no rule of punctuation asks for one. */
const CAPITALISED_SHARE = 0.8;
/** A character is named this many times more within a work than there are works that share the name. */
const BURST = 5;
/** A name spread evenly over this share of the works, and over ten at least, is common property: God, London. */
const WIDESPREAD = 0.2;

/** A common word that is also a name, like Rose, is so written this often at least, and seldom after a determiner. */
const [LEAST_NAMINGS, DETERMINED_SHARE] = [10, 0.1];
/** These tell "the Ship" of an old printing from "Mr. Bold". In other languages no common word is taken for a name. */
const DETERMINERS: Record<string, string> = {
  en: 'the a an this his my our their your',
  fr: 'le la les l un une ce cette son sa mon ma du au',
  it: 'il lo la i gli le l un una del della al alla',
  es: 'el la los las un una su mi del al',
};

/** Whether a capital here would say nothing of the word. */
export const isAlwaysCapital = (flags: number): boolean =>
  (flags & BEGINS_SENTENCE) !== 0 || (flags & (BEGINS_LINE | IN_VERSE)) === (BEGINS_LINE | IN_VERSE);

/** How each form is written, and how its uses with a capital are spread over the works. */
async function usesOf(works: Work[], lexicon: Lexicon, job: Job) {
  const { size } = lexicon.forms;
  const determiners = new Set(wordsOf(DETERMINERS[lexicon.profile.tag] ?? '').map((word) => lexicon.forms.find(word)));
  const [inWork, total, most, capitals, small, determined] = Array.from({ length: 6 }, () => new Uint32Array(size));
  const squares = new Float64Array(size);
  for (const { documents } of works) {
    const seen: number[] = [];
    for (const document of documents) {
      const forms = document.forms();
      const flags = document.flags();
      for (let token = 0; token < forms.length; token++) {
        const form = forms[token];
        if (!(flags[token] & CAPITALISED)) {
          small[form]++;
          continue;
        }
        if (!inWork[form]++) seen.push(form);
        if (isAlwaysCapital(flags[token])) continue;
        capitals[form]++;
        if (determiners.has(forms[token - 1])) determined[form]++;
      }
    }
    for (const form of seen) {
      total[form] += inWork[form];
      squares[form] += inWork[form] ** 2;
      most[form] = Math.max(most[form], inWork[form]);
      inWork[form] = 0;
    }
    await job.yieldOrCancel();
  }
  const isProper = (form: number) => capitals[form] >= CAPITALISED_SHARE * (capitals[form] + small[form]);
  const isAlsoName = (form: number) =>
    lexicon.profile.tag in DETERMINERS &&
    capitals[form] >= Math.max(LEAST_NAMINGS, total[form] / 2) &&
    determined[form] < DETERMINED_SHARE * capitals[form] &&
    // Love and Nature may have a capital, but are no commoner for it.
    squares[form] / total[form] >= (BURST * small[form]) / works.length / 2;
  return { total, most, squares, capitals, isProper, isAlsoName };
}

/** Marks the forms that pass a test, and their possessives. */
function marked({ forms }: Lexicon, capitals: Uint32Array, passes: (form: number) => boolean): Uint8Array {
  const isName = new Uint8Array(capitals.length).map((_, form) => Number(passes(form)));
  for (let form = 0; form < isName.length; form++) {
    const owner = capitals[form] && /^(.+)'s$/.exec(forms.word(form))?.[1];
    if (owner && isName[forms.find(owner)]) isName[form] = 1;
  }
  return isName;
}

/** Marks the forms that are written with a capital inside sentences: Heathcliff, Tom and London, but not "I". */
export async function properNames(works: Work[], lexicon: Lexicon, job: Job): Promise<Uint8Array> {
  const { capitals, isProper } = await usesOf(works, lexicon, job);
  const { forms, profile } = lexicon;
  return marked(
    lexicon,
    capitals,
    (form) => capitals[form] > 0 && isProper(form) && !profile.stopWords.has(forms.word(form)),
  );
}

/**
 * Marks the names of single works or of a few: Heathcliff, but also Tom, who is someone else in each novel. Left in,
 * they make each book a topic. Names that many works mention in passing are kept. Those marked `whenCapitalised`, like
 * Rose, are common words otherwise.
 */
export async function localNames(works: Work[], lexicon: Lexicon, job: Job) {
  const { total, most, squares, capitals, isProper, isAlsoName } = await usesOf(works, lexicon, job);
  const isLocal = (form: number) => {
    const typicalCount = squares[form] / total[form];
    const sharers = total[form] / typicalCount;
    const isWidespread = sharers >= Math.max(10, WIDESPREAD * works.length);
    return 2 * most[form] > total[form] || (typicalCount >= BURST * sharers && !isWidespread);
  };
  return {
    // A speaker's name in a play may stand only at the head of speeches, but is never written small.
    always: marked(lexicon, capitals, (form) => isProper(form) && isLocal(form)),
    whenCapitalised: marked(lexicon, capitals, (form) => !isProper(form) && isAlsoName(form) && isLocal(form)),
  };
}
