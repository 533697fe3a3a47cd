import type { Job } from '../../../base/job';
import { localNames } from '../../../models/proper-names';
import { sum, topIndices, withRoom } from '../../../numeric/arrays';
import type { Lexicon } from '../../../store/lexicon';
import type { Comparison } from '../comparison/comparison';
import { sampleByDate } from '../comparison/scatter';
import type { Passages } from '../passages';
import { confusedLetters, spellerOf, withoutConfusions } from './confusions';
import { BREAK, Grams, MOST_TERMS, NONE, type Gram, type Words } from './grams';

/** Terms are chosen from an even sample of about so many words. */
const SAMPLED_WORDS = 2_000_000;
/** A word that mostly stands alone between marks of punctuation is a transcriber's note, such as "[Applause]". */
const MOST_ISOLATED = 0.8;
/** A word and the same letters in two words are one term if each has this share of the other's uses. */
const LEAST_VARIANT = 0.05;
const SHARED = -1;

const hasStopEnd = ({ isStop }: Words, { head, word }: Gram) => Boolean(isStop[word] || (head >= 0 && isStop[head]));

/** The words, word pairs and short phrases that several authors use, numbered from the commonest. */
export class Terms extends Grams {
  readonly size: number;
  /** In words. */
  readonly lengths: Uint8Array;
  /** Whether it begins and ends with a content word, and so can be shown as a reason. */
  readonly isContent: Uint8Array;

  /** `spellings` has each term's n-grams: one, or a word and a pair. */
  private constructor(words: Words, longest: number, spellings: Gram[][]) {
    // A table that is mostly empty is quickest.
    super(words, longest, 3 * MOST_TERMS);
    this.size = spellings.length;
    this.lengths = Uint8Array.from(spellings, ([{ length }]) => length);
    this.isContent = Uint8Array.from(spellings, ([gram]) => Number(!hasStopEnd(words, gram)));
    spellings.forEach((grams, term) => grams.forEach((gram) => this.define(gram, term)));
  }

  static async of(passages: Passages, comparison: Comparison, lexicon: Lexicon, job: Job): Promise<Terms> {
    const letters = confusedLetters(lexicon);
    const standIns = withoutConfusions(lexicon, letters);
    // A heroine's name in a later novel would make every page about her namesake look ahead of its time.
    const { always, whenCapitalised } = await localNames(passages.works, lexicon, job);
    const isStop = new Uint8Array(standIns.length);
    for (const word of lexicon.profile.stopWords) isStop[standIns[lexicon.forms.find(word)]] = 1;
    const wordOf = new Int32Array(standIns).map((word, form) => (always[form] && !isStop[word] ? NONE : word));
    const wordOfCapital = wordOf.map((word, form) => (whenCapitalised[form] && !isStop[word] ? NONE : word));
    const words = { wordOf, wordOfCapital, isStop };
    const common = await commonGrams(words, passages, comparison, job);
    return new Terms(words, passages.longest, joinCompounds(common, spellerOf(lexicon, letters)));
  }
}

/** The commonest n-grams that more than one author uses. */
async function commonGrams(words: Words, passages: Passages, comparison: Comparison, job: Job) {
  const sample = sampleByDate(
    comparison,
    (passages.count * SAMPLED_WORDS) / sum(passages.works.map((work) => work.words)),
  );
  const grams = new Grams(words, passages.longest, 3 * sum(sample.map((passage) => passages.words(passage))));
  // For each n-gram: its uses, those that stand alone, and who has it: nobody yet, one author counted from 1, or SHARED.
  let rows = new Int32Array(0);
  let filled = 0;
  const shared: { gram: Gram; row: number }[] = [];
  for (const [done, passage] of sample.entries()) {
    job.report('Collecting words and phrases', done / sample.length);
    const piece = passages.piece(passage);
    const author = comparison.timeline.cohortOf[passages.workOf[passage]].author + 1;
    const numbers = grams.read(piece, true);
    const flags = piece.document.info.ordered ? piece.document.flags().subarray(piece.start) : undefined;
    rows = withRoom(rows, filled + 3 * numbers.length);
    for (let at = 0; at < numbers.length; at++) {
      const row = 3 * numbers[at];
      if (!rows[row]++) {
        rows[row + 2] = author;
        filled += 3;
      } else if (rows[row + 2] !== SHARED && rows[row + 2] !== author) {
        rows[row + 2] = SHARED;
        shared.push({ gram: grams.gramAt(at), row });
      }
      if (flags && flags[grams.placeAt(at)] & BREAK && flags[grams.placeAt(at) + 1] & BREAK) rows[row + 1]++;
    }
    await job.yieldOrCancel();
  }
  const merits = Float32Array.from(shared, ({ gram, row }) => {
    // Pairs with a stop word are so many that they would crowd out the rest.
    if (hasStopEnd(words, gram)) return gram.length > 1 ? rows[row] : 2 * rows[row];
    return rows[row + 1] > MOST_ISOLATED * rows[row] ? 0 : 2 * rows[row];
  });
  return topIndices(merits, MOST_TERMS, 4).map((at) => ({ gram: shared[at].gram, uses: rows[shared[at].row] }));
}

/** Puts "to-day" and "some one" with "today" and "someone": which a text has is its printer's or its editor's choice. */
function joinCompounds(common: { gram: Gram; uses: number }[], spell: (form: number) => string): Gram[][] {
  const spellings = common.map(({ gram }) => [gram]);
  const placeOfWord = new Map(
    common.flatMap(({ gram }, place) => (gram.length > 1 ? [] : [[spell(gram.word), place]])),
  );
  common.forEach(({ gram, uses }, place) => {
    const first = gram.length === 2 ? spell(gram.head) : '';
    // "A long" is not "along".
    const joined = first.length > 1 ? placeOfWord.get(first + spell(gram.word)) : undefined;
    if (joined === undefined) return;
    const ratio = uses / common[joined].uses;
    if (Math.min(ratio, 1 / ratio) >= LEAST_VARIANT) spellings[joined].push(spellings[place].pop()!);
  });
  return spellings.filter(({ length }) => length);
}
