import type { Job } from '../../base/job';
import type { Span } from '../../language/span';
import { AFTER_PAUSE, BEGINS_SENTENCE } from '../../language/tokens';
import type { IndexedDocument } from '../../store/document';
import type { Lexicon } from '../../store/lexicon';
import type { Subject } from './subjects';

/** A word may stand after the end of a sentence, after a pause, before the one or before the other. */
const PLACES = 4;

/** The words that are counted, each with a column. */
export class WordList {
  /** The number of columns: the words, and after them the `placed` words in each of their places. */
  readonly size: number;
  private readonly columnOf: Uint32Array;

  /**
   * `words` are as they are shown, and `forms` their ids in the lexicon. The first `placed` are also counted by what
   * stands beside them, since how sentences and clauses begin and end is a habit too.
   */
  constructor(
    readonly words: string[],
    forms: number[],
    lexicon: Lexicon,
    private readonly placed = 0,
  ) {
    this.size = forms.length + PLACES * placed;
    this.columnOf = new Uint32Array(lexicon.forms.size).fill(this.size);
    forms.forEach((form, column) => (this.columnOf[form] = column));
  }

  /** Counts within a run of tokens of documents laid end to end; with a `step`, only every so many. */
  count(documents: IndexedDocument[], { start, end }: Span = { start: 0, end: Infinity }, step = 1): Uint32Array {
    // One more column takes all other words, which spares the loop a branch that cannot be predicted.
    const counts = new Uint32Array(this.size + 1);
    for (const document of documents) {
      const { words } = document.info;
      if (start < words && end > 0) this.add(document, counts, Math.max(0, start), end, step);
      start -= words;
      end -= words;
    }
    return counts.subarray(0, this.size);
  }

  /** `counts` has the column for other words too. */
  add(document: IndexedDocument, counts: Uint32Array, start = 0, end = Infinity, step = 1): void {
    const { columnOf, placed, words } = this;
    const forms = document.forms().subarray(start, end);
    tally(forms, step, columnOf, counts);
    if (!placed) return;
    const flags = document.flags().subarray(start, end);
    for (let token = 0; token < forms.length; token += step) {
      if (!(flags[token] & (BEGINS_SENTENCE | AFTER_PAUSE))) continue;
      const first = words.length + (flags[token] & BEGINS_SENTENCE ? 0 : placed);
      const [after, before] = [columnOf[forms[token]], token ? columnOf[forms[token - 1]] : placed];
      if (after < placed) counts[first + after]++;
      if (before < placed) counts[first + 2 * placed + before]++;
    }
  }
}

function tally(forms: Uint32Array, step: number, columnOf: Uint32Array, counts: Uint32Array): void {
  for (let token = 0; token < forms.length; token += step) {
    const form = forms[token];
    if (form < columnOf.length) counts[columnOf[form]]++;
  }
}

export const documentsOf = ({ works }: Subject): IndexedDocument[] => works.flatMap((work) => work.documents);

/** A row of counts for each subject. */
export async function countWords(subjects: Subject[], list: WordList, job: Job): Promise<Uint32Array[]> {
  const width = list.size + 1;
  const all = new Uint32Array(subjects.length * width);
  const rows = subjects.map((_, row) => all.subarray(row * width, (row + 1) * width));
  // Shard by shard, so that each is read from disk once however an author's works are scattered.
  const bySection = new Map<unknown, [IndexedDocument, Uint32Array][]>();
  subjects.forEach((subject, index) => {
    for (const document of documentsOf(subject)) {
      if (!bySection.has(document.section)) bySection.set(document.section, []);
      bySection.get(document.section)!.push([document, rows[index]]);
    }
  });
  for (const [done, entries] of [...bySection.values()].entries()) {
    job.report('Counting words', done / bySection.size);
    for (const [document, row] of entries) {
      list.add(document, row);
      await job.yieldOrCancel();
    }
  }
  return rows.map((row) => row.subarray(0, list.size));
}
