import type { Job } from '../../../base/job';
import { withRoom } from '../../../numeric/arrays';
import { timeOf } from '../../../numeric/years';
import type { IndexedDocument } from '../../../store/document';
import type { Lexicon } from '../../../store/lexicon';
import type { Naming } from '../comparison/comparison';
import { isFiction, LEAST_BOOK_WORDS } from './genre';
import { findMentions } from './mentions';
import type { Passages } from '../passages';
import { quotedTokens } from './quotation-marks';
import { findQuotations } from './quotations';

/** A surname borne by more works than this has one list of passages for them all. */
const FEW_BEARERS = 20;

export interface Exclusions {
  /** See `Comparison`. */
  quoting: Uint32Array[];
  naming: Naming[][];
  /** Found here because it too needs the quotation marks. */
  isFiction: boolean[];
}

/** Some six words of a passage may be anywhere in a book by chance, so it takes three such phrases, or eight words. */
const PHRASES_OF_A_BOOK = 3;

/** The passages that are added `least` times or more. Further repeats are dropped whenever the list is full. */
class PassageSet {
  private passages = new Uint32Array(8);
  private length = 0;

  constructor(readonly least: number) {}

  add(passage: number): void {
    if (this.length === this.passages.length) this.passages = withRoom(this.passages, 2 * this.compact().length);
    this.passages[this.length++] = passage;
  }

  inOrder(): Uint32Array {
    return this.compact().filter((passage, at, all) => all[at + this.least - 1] === passage);
  }

  private compact(): Uint32Array {
    const sorted = this.passages.subarray(0, this.length).sort();
    this.length = 0;
    for (const passage of sorted)
      if (this.length < this.least || sorted[this.length - this.least] !== passage) sorted[this.length++] = passage;
    return sorted.subarray(0, this.length);
  }
}

/** Unless as `published`, the dialogue of fiction quotes nobody, and a book is not quoted by one phrase. */
export async function findExclusions(
  passages: Passages,
  lexicon: Lexicon,
  { window, scholarship, published = true }: { window: number; scholarship: boolean; published?: boolean },
  job: Job,
): Promise<Exclusions> {
  job.report('Looking for quotations');
  const { works, workOf } = passages;
  const runs = new Map<IndexedDocument, Uint32Array>();
  for (const document of works.flatMap(({ documents }) => documents)) {
    runs.set(document, quotedTokens(document));
    await job.yieldOrCancel();
  }
  const runsOf = (document: IndexedDocument) => runs.get(document)!;
  const areFiction = works.map((work) => isFiction(work, runsOf, scholarship));
  for (const { documents } of works.filter((_, work) => areFiction[work] && !published))
    for (const document of documents) runs.set(document, new Uint32Array(0));
  const quoting = works.map(
    ({ words }) => new PassageSet(published || words < LEAST_BOOK_WORDS ? 1 : PHRASES_OF_A_BOOK),
  );
  const times = Float64Array.from(works, ({ year }) => timeOf(year));
  const isInWindow = (work: number, time: number) => time !== times[work] && Math.abs(times[work] - time) <= window;
  const found = (work: number, passage: number, repeats = 1) => {
    if (isInWindow(work, times[workOf[passage]])) while (repeats--) quoting[work].add(passage);
  };
  await findQuotations(passages, runsOf, job, found);
  const exclusions: Exclusions = { quoting: [], naming: works.map(() => []), isFiction: areFiction };
  for (const { bearers, passages: naming } of scholarship ? await findMentions(passages, lexicon, job) : []) {
    const namedAt = [...new Set(Array.from(naming, (passage) => times[workOf[passage]]))];
    for (const work of bearers) {
      if (bearers.length <= FEW_BEARERS) for (const passage of naming) found(work, passage, quoting[work].least);
      else if (namedAt.some((time) => isInWindow(work, time))) exclusions.naming[work].push(naming);
    }
    await job.yieldOrCancel();
  }
  for (const set of quoting) {
    exclusions.quoting.push(set.inOrder());
    await job.yieldOrCancel();
  }
  return exclusions;
}
