import { timeOf } from '../numeric/years';
import type { IndexedDocument } from '../store/document';
import type { Job } from '../store/job';
import type { Lexicon } from '../store/lexicon';
import { isFiction } from './genre';
import { findMentions } from './mentions';
import type { Passages } from './passages';
import { quotedTokens } from './quotation-marks';
import { findQuotations } from './quotations';

export interface Exclusions {
  /** See `Comparison`. */
  quoting: Uint32Array[];
  /** Found here because it too needs the quotation marks. */
  isFiction: boolean[];
}

export async function findExclusions(
  passages: Passages,
  lexicon: Lexicon,
  { window, scholarship }: { window: number; scholarship: boolean },
  job: Job,
): Promise<Exclusions> {
  job.report('Looking for quotations');
  const { works, workOf } = passages;
  const runs = new Map<IndexedDocument, Uint32Array>();
  for (const document of works.flatMap(({ documents }) => documents)) {
    runs.set(document, quotedTokens(document));
    await job.breathe();
  }
  const runsOf = (document: IndexedDocument) => runs.get(document)!;
  const quoting = works.map((): number[] => []);
  const found = (work: number, passage: number) => {
    const apart = Math.abs(timeOf(works[work].year) - timeOf(works[workOf[passage]].year));
    if (apart && apart <= window && quoting[work].at(-1) !== passage) quoting[work].push(passage);
  };
  await findQuotations(passages, runsOf, job, found);
  if (scholarship) await findMentions(passages, lexicon, job, found);
  return {
    quoting: quoting.map((list) => Uint32Array.from(new Set(list)).sort()),
    isFiction: works.map((work) => isFiction(work, runsOf, scholarship)),
  };
}
