import { distanceFrom } from '../../../language/span';
import { WIDE } from '../query/query';
import type { TermStatistics } from '../query/term-statistics';
import type { Matcher } from './matcher';

const listOf = (length: number) => ({
  stems: new Uint32Array(length),
  /** Of their vectors, or -1. */
  rows: new Int32Array(length),
  idfs: new Float32Array(length),
  /** From the window. */
  distances: new Uint8Array(length),
});

/** The words in and around a window, other than stop words. Only the first `count` are current. */
export class Surroundings {
  words = listOf(4 * WIDE);
  count = 0;

  constructor(private readonly statistics: TermStatistics) {}

  read({ source, forms, window, reach }: Matcher): void {
    const { ordered } = source.info;
    const { statistics } = this;
    const { vectors } = statistics;
    const { stemOfForm } = statistics.lexicon;
    const start = Math.max(0, window.start - reach);
    const end = Math.min(forms.length, window.end + reach);
    if (this.words.stems.length < end - start) this.words = listOf(2 * (end - start));
    const { stems, rows, idfs, distances } = this.words;
    // Each table is read for all the words before the next, so that the processor waits for their memory together.
    for (let token = start; token < end; token++) stems[token - start] = stemOfForm[forms[token]];
    let count = 0;
    for (let token = start; token < end; token++) {
      // Word counts repeat a word in place.
      if (!ordered && token && forms[token] === forms[token - 1]) continue;
      const stem = (stems[count] = stems[token - start]);
      distances[count] = distanceFrom(window, token);
      // No branch, which the processor would mispredict for every other word.
      count += Number(!statistics.isStop(stem));
    }
    for (let i = 0; i < count; i++) {
      rows[i] = vectors ? vectors.rowOf(stems[i]) : -1;
      idfs[i] = statistics.idf(stems[i]);
    }
    this.count = count;
  }
}
