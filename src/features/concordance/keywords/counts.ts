import type { Job } from '../../../base/job';
import { sum } from '../../../numeric/arrays';
import type { IndexedDocument } from '../../../store/document';
import type { Work } from '../../../store/works';

/** What is counted: words, or phrases of one length. */
export interface Terms {
  size: number;
  /** A code for each token, and the term of each code. A term of `size` or more is none. */
  in(document: IndexedDocument): { codes: Uint32Array; termOf?: Uint32Array };
  formsOf(term: number): number[];
}

/** One row of a sparse matrix of works by terms. */
export interface WorkCounts {
  work: Work;
  terms: Uint32Array;
  counts: Uint32Array;
}

export interface GroupCounts {
  works: WorkCounts[];
  words: number;
  counts: Float64Array;
  /** For Zeta: how many slices there are, and how many hold each term. */
  slices: number;
  inSlices: Uint32Array;
}

/** In words: the default of stylo's `oppose`, which also drops a work's remainder. */
export const SLICE_WORDS = 3000;

class Counter {
  readonly inSlices: Uint32Array;
  readonly inWork: Uint32Array;
  readonly seen: Uint32Array;
  seenCount = 0;
  slice = 0;
  private readonly lastSlice: Uint32Array;

  constructor(private readonly size: number) {
    [this.inSlices, this.inWork, this.seen, this.lastSlice] = [0, 1, 2, 3].map(() => new Uint32Array(size));
  }

  add(codes: Uint32Array, termOf: Uint32Array | undefined, isInSlice: boolean): void {
    const { size, inSlices, inWork, seen, lastSlice, slice } = this;
    for (let token = 0; token < codes.length; token++) {
      const term = termOf ? termOf[codes[token]] : codes[token];
      if (term >= size) continue;
      if (!inWork[term]++) seen[this.seenCount++] = term;
      if (!isInSlice) continue;
      inSlices[term] += Number(lastSlice[term] !== slice);
      lastSlice[term] = slice;
    }
  }
}

export async function countGroup(works: Work[], terms: Terms, job: Job): Promise<GroupCounts> {
  const counter = new Counter(terms.size);
  const totals = new Float64Array(terms.size);
  const rows: WorkCounts[] = [];
  for (const work of works) {
    // A work that is too short for stylo is one slice.
    const sliced = work.words < SLICE_WORDS ? work.words : work.words - (work.words % SLICE_WORDS);
    let done = 0;
    for (const document of work.documents) {
      const { codes, termOf } = terms.in(document);
      for (let first = 0; first < codes.length;) {
        if (done % SLICE_WORDS === 0 && done < sliced) counter.slice++;
        const end = Math.min(codes.length, first + SLICE_WORDS - (done % SLICE_WORDS));
        counter.add(codes.subarray(first, end), termOf, done < sliced);
        done += end - first;
        first = end;
      }
    }
    const own = counter.seen.slice(0, counter.seenCount);
    const counts = new Uint32Array(own.length);
    for (let at = 0; at < own.length; at++) {
      totals[own[at]] += counts[at] = counter.inWork[own[at]];
      counter.inWork[own[at]] = 0;
    }
    counter.seenCount = 0;
    rows.push({ work, terms: own, counts });
    await job.yieldOrCancel();
  }
  const words = sum(works.map((work) => work.words));
  return { works: rows, words, counts: totals, slices: counter.slice, inSlices: counter.inSlices };
}

/** How many works, and how many authors, use each of some terms. */
export function usersOf({ works, counts }: GroupCounts, wanted: number[]): { works: number; authors: number }[] {
  const rowOf = new Int32Array(counts.length).fill(-1);
  wanted.forEach((term, row) => (rowOf[term] = row));
  const users = wanted.map(() => ({ works: 0, authors: new Set<string>() }));
  for (const { work, terms } of works) {
    for (let at = 0; at < terms.length; at++) {
      if (rowOf[terms[at]] < 0) continue;
      const own = users[rowOf[terms[at]]];
      own.works++;
      for (const author of work.authors) own.authors.add(author);
    }
  }
  return users.map(({ works, authors }) => ({ works, authors: authors.size }));
}
