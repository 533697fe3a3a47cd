import type { Job } from '../../base/job';
import type { IndexedDocument } from '../../store/document';
import { Excerpt } from '../../store/excerpt';
import { significanceOfScores } from './explain/significance';
import type { TermStatistics } from './query/term-statistics';
import { distinct } from './rerank/hits';
import { wholeOf, wordsIn } from './scope';
import { CANDIDATES, intertextOf, rankPassages } from './search';

/** In passages. The JavaScript engine compiles a search well only after it has run several, of both kinds. */
const LENGTHS = [1, 4, 1, 1, 6, 1, 3, 1];
const PATIENCE_MS = 1000;

const warmed = new WeakSet<TermStatistics>();
let isCompiled = false;

/** A first search builds tables and reads the postings. These spare the scholar that wait. */
export async function warmUp(statistics: TermStatistics, documents: IndexedDocument[], job: Job): Promise<void> {
  if (warmed.has(statistics)) return;
  const sources = documents.map(wholeOf);
  const words = wordsIn(sources);
  const deadline = performance.now() + PATIENCE_MS;
  for (const [index, length] of LENGTHS.entries()) {
    const document = documents[Math.floor((index * documents.length) / LENGTHS.length)];
    const middle = document.stored.passageCount >> 1;
    const tokens = document.tokensOfPassages(middle, middle + length);
    const hits = distinct((await rankPassages(statistics, { document, tokens }, sources, CANDIDATES, job)).fused, 50);
    const significances = significanceOfScores(hits.map(({ score }) => score));
    const target = new Excerpt(document, tokens);
    hits.forEach((hit, rank) => intertextOf(hit, target, significances[rank], words));
    if (isCompiled || performance.now() > deadline) break;
  }
  isCompiled = true;
  warmed.add(statistics);
}
