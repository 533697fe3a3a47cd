import type { Job } from '../../../base/job';
import { CAPITALISED } from '../../../language/tokens';
import { namesOfSingleWorks } from '../../../models/proper-names';
import { topIndices, withRoom } from '../../../numeric/arrays';
import { PairTable } from '../../../numeric/pair-table';
import type { Lexicon } from '../../../store/lexicon';
import { passagesOf } from '../comparison/comparison';
import type { Timeline } from '../comparison/timeline';
import { textOfPiece, type Passages, type Piece } from '../passages';
import { confusedLetters, withoutConfusions } from './confusions';
import { ALONE, BREAK, Grams, NAME } from './grams';

/** So that a term's number fits in 16 bits. */
const MOST_TERMS = 2 ** 16 - 1;
/** Terms are chosen from an even sample of about so many words. */
const SAMPLED_WORDS = 2_000_000;
const LEAST_AUTHORS = 2;

/** Some text's terms, each once, and how often it has them. */
export interface Bag {
  terms: Uint16Array;
  counts: Float32Array;
}

/** The words, word pairs and short phrases that several authors use, numbered from the commonest. */
export class Terms {
  readonly size: number;
  /** In words. */
  readonly lengths: Uint8Array;
  /** Whether it begins and ends with a content word, and so can be shown as a reason. */
  readonly isContent: Uint8Array;
  private readonly ofWord: Int32Array;
  private readonly ofPhrase: PairTable;
  private readonly tally: Float32Array;
  private readonly seen: Uint16Array;
  private found = new Int32Array(0);

  private constructor(
    private readonly grams: Grams,
    private readonly examples: (Piece & { head: number; word: number })[],
    /** Each group of letters that were counted as one. */
    readonly confused: string[],
  ) {
    this.size = examples.length;
    this.ofWord = new Int32Array(grams.isStop.length).fill(-1);
    this.ofPhrase = new PairTable(this.size);
    this.lengths = Uint8Array.from(examples, ({ start, end }) => end - start);
    this.isContent = Uint8Array.from(examples, ({ head, word }) =>
      Number(!grams.isStop[word] && (head < 0 || !grams.isStop[head])),
    );
    examples.forEach(({ head, word }, term) =>
      head === ALONE ? (this.ofWord[word] = term) : this.ofPhrase.add(head, word, term),
    );
    [this.tally, this.seen] = [new Float32Array(this.size), new Uint16Array(this.size)];
  }

  static async of(passages: Passages, timeline: Timeline, lexicon: Lexicon, job: Job): Promise<Terms> {
    const letters = confusedLetters(lexicon);
    const standIns = withoutConfusions(lexicon, letters);
    // A heroine's name in a later novel would make every page about her namesake look ahead of its time.
    const isName = await namesOfSingleWorks(passages.works, lexicon, job);
    const isStop = new Uint8Array(standIns.length);
    for (const word of lexicon.profile.stopWords) isStop[standIns[lexicon.forms.find(word)]] = 1;
    const wordOf = Int32Array.from(standIns, (word, form) => (isName[form] && !isStop[word] ? NAME : word));
    const grams = new Grams(wordOf, isStop);
    const confused = [...letters].map(([letter, other]) => other + letter);
    return new Terms(grams, await commonGrams(grams, passages, timeline, job), confused);
  }

  /** Each use of a term in a piece, where −1 is an n-gram that is none, and the token after it. They hold until the next call. */
  usesIn(piece: Piece): { terms: Int32Array; ends: Uint32Array } {
    const { count, heads, words, ends } = this.grams.read(piece);
    const { ofWord, ofPhrase } = this;
    const found = (this.found = withRoom(this.found, count));
    for (let at = 0; at < count; at++)
      found[at] = heads[at] === ALONE ? ofWord[words[at]] : ofPhrase.find(heads[at], words[at]);
    return { terms: found.subarray(0, count), ends };
  }

  bagOf(pieces: Piece[]): Bag {
    const { tally, seen } = this;
    let size = 0;
    for (const piece of pieces) {
      const { terms } = this.usesIn(piece);
      for (let at = 0; at < terms.length; at++) if (terms[at] >= 0 && !tally[terms[at]]++) seen[size++] = terms[at];
    }
    const counts = new Float32Array(size);
    for (let at = 0; at < size; at++) {
      counts[at] = tally[seen[at]];
      tally[seen[at]] = 0;
    }
    return { terms: seen.slice(0, size), counts };
  }

  /** As a late text spells it. */
  label(term: number): string {
    return textOfPiece(this.examples[term])
      .replace(/-\s+/g, '')
      .replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}\p{M}]+$/gu, '');
  }
}

// A row for each n-gram: its key, its uses and those that stand alone, its last author and their number, and its example.
const [HEAD, WORD, COUNT, ISOLATED, AUTHOR, AUTHORS, PASSAGE, END, LENGTH, IS_PLAIN, WIDTH] = Array(11).keys();
/** A word that mostly stands alone between marks of punctuation is a transcriber's note, such as "[Applause]". */
const MOST_ISOLATED = 0.8;

/** The commonest n-grams that several authors use, each with an example. */
async function commonGrams(grams: Grams, passages: Passages, timeline: Timeline, job: Job) {
  const step = Math.ceil(passages.works.reduce((sum, { words }) => sum + words, 0) / SAMPLED_WORDS);
  const table = new PairTable(2 ** 16);
  let rows = new Int32Array(0);
  const authorIds = new Map<string, number>();
  let turn = 0;
  for (const { authors, works } of timeline.cohorts) {
    const author = authorIds.get(authors[0]) ?? authorIds.set(authors[0], authorIds.size + 1).size;
    for (const passage of works.flatMap((work) => passagesOf(passages, work)).filter(() => turn++ % step === 0)) {
      job.report('Collecting words and phrases', turn / passages.count);
      const piece = passages.piece(passage);
      const [flags, { ordered }] = [piece.document.flags(), piece.document.info];
      const { count, heads, words, ends, lengths } = grams.read(piece);
      rows = withRoom(rows, WIDTH * (table.size + count));
      for (let at = 0; at < count; at++) {
        const row = WIDTH * table.intern(heads[at], words[at]);
        rows[row + HEAD] = heads[at];
        rows[row + WORD] = words[at];
        rows[row + COUNT]++;
        if (ordered && heads[at] === ALONE && flags[ends[at] - 1] & BREAK && flags[ends[at]] & BREAK)
          rows[row + ISOLATED]++;
        rows[row + AUTHORS] += Number(rows[row + AUTHOR] !== author);
        rows[row + AUTHOR] = author;
        // The best example is the latest one that has no capital, or else the latest.
        const isPlain = Number(!(flags[ends[at] - lengths[at]] & CAPITALISED));
        if (isPlain < rows[row + IS_PLAIN]) continue;
        rows[row + PASSAGE] = passage;
        rows[row + END] = ends[at];
        rows[row + LENGTH] = lengths[at];
        rows[row + IS_PLAIN] = isPlain;
      }
      await job.yieldOrCancel();
    }
  }
  // Pairs with a stop word are so many that they would crowd out the rest.
  const merits = new Float32Array(table.size).map((_, gram) => {
    const row = WIDTH * gram;
    if (rows[row + AUTHORS] < LEAST_AUTHORS) return 0;
    const isStop = grams.isStop[rows[row + WORD]] || grams.isStop[rows[row + HEAD]];
    if (!isStop && rows[row + ISOLATED] > MOST_ISOLATED * rows[row + COUNT]) return 0;
    return rows[row + COUNT] * (isStop && rows[row + HEAD] !== ALONE ? 1 : 2);
  });
  return topIndices(merits, MOST_TERMS, 4).map((gram) => {
    const row = rows.subarray(WIDTH * gram);
    const { document } = passages.piece(row[PASSAGE]);
    return { document, start: row[END] - row[LENGTH], end: row[END], head: row[HEAD], word: row[WORD] };
  });
}
