import type { Call } from '../../context/call';
import { Excerpt } from '../../store/excerpt';
import { warmUpAcross } from './across/warm-up';
import { intertextsOf } from './explain/intertexts';
import { findingsOf, hasSearched } from './one-language';
import type { TermStatistics } from './query/term-statistics';
import { CANDIDATES, Ranker } from './ranking';
import { wholeOf } from './retrieve/retriever';

/** In passages. The JavaScript engine compiles a search well only after it has run several, of both kinds. */
const LENGTHS = [1, 4, 1, 1, 6, 1, 3, 1];
const RESULTS = 10;
const PATIENCE_MS = 1000;

const warmed = new WeakSet<TermStatistics>();
let isCompiled = false;

/** A first search builds tables and reads the postings. These spare the scholar that wait. */
export async function warmUp(call: Call, statistics: TermStatistics): Promise<void> {
  if (warmed.has(statistics)) return;
  const { documents } = statistics;
  const ranker = new Ranker(statistics, [documents.map(wholeOf)], 'fused');
  const deadline = performance.now() + PATIENCE_MS;
  const targets = LENGTHS.map((length, index) => {
    const document = documents[Math.floor((index * documents.length) / LENGTHS.length)];
    const middle = document.stored.passageCount >> 1;
    return { document, tokens: document.tokensOfPassages(middle, middle + length) };
  });
  for (const target of targets) {
    await call.job.yieldOrCancel();
    // A real search does the same good, and should not share the engine with these.
    if (hasSearched(statistics)) break;
    const { document, tokens } = target;
    const [findings] = findingsOf(await ranker.rankSelection(target, CANDIDATES, call.job), target, RESULTS);
    intertextsOf(findings, new Excerpt(document, tokens), document.info);
    if (isCompiled || performance.now() > deadline) break;
  }
  await warmUpAcross(call, targets[0]);
  isCompiled = true;
  warmed.add(statistics);
}
