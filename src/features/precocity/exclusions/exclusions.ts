import type { Job } from '../../../base/job';
import { sortDistinct, withRoom } from '../../../numeric/arrays';
import { timeOf } from '../../../numeric/years';
import type { IndexedDocument } from '../../../store/document';
import type { Lexicon } from '../../../store/lexicon';
import type { Naming } from '../comparison/comparison';
import { isFiction } from './genre';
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

/** A list that drops its repeats whenever it is full, since a long quotation is found once for each of its words. */
class PassageSet {
  private passages = new Uint32Array(8);
  private length = 0;

  add(passage: number): void {
    if (this.length === this.passages.length) this.passages = withRoom(this.passages, 2 * this.inOrder().length);
    this.passages[this.length++] = passage;
  }

  inOrder(): Uint32Array {
    const distinct = sortDistinct(this.passages.subarray(0, this.length));
    this.length = distinct.length;
    return distinct;
  }
}

/** Without `inSpeech`, what stands in quotation marks in fiction is taken for dialogue, which quotes nobody. */
export async function findExclusions(
  passages: Passages,
  lexicon: Lexicon,
  { window, scholarship, inSpeech = true }: { window: number; scholarship: boolean; inSpeech?: boolean },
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
  for (const { documents } of works.filter((_, work) => areFiction[work] && !inSpeech))
    for (const document of documents) runs.set(document, new Uint32Array(0));
  const quoting = works.map(() => new PassageSet());
  const times = Float64Array.from(works, ({ year }) => timeOf(year));
  const isInWindow = (work: number, time: number) => time !== times[work] && Math.abs(times[work] - time) <= window;
  const found = (work: number, passage: number) => {
    if (isInWindow(work, times[workOf[passage]])) quoting[work].add(passage);
  };
  await findQuotations(passages, runsOf, job, found);
  const exclusions: Exclusions = { quoting: [], naming: works.map(() => []), isFiction: areFiction };
  for (const { bearers, passages: naming } of scholarship ? await findMentions(passages, lexicon, job) : []) {
    const namedAt = [...new Set(Array.from(naming, (passage) => times[workOf[passage]]))];
    for (const work of bearers) {
      if (bearers.length <= FEW_BEARERS) for (const passage of naming) found(work, passage);
      else if (namedAt.some((time) => isInWindow(work, time))) exclusions.naming[work].push(naming);
    }
    await job.yieldOrCancel();
  }
  for (const set of quoting) {
    exclusions.quoting.push(set.inOrder().slice());
    await job.yieldOrCancel();
  }
  return exclusions;
}
