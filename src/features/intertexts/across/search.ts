import type { Excerpt } from '../../../store/excerpt';
import { RUN_LENGTH, type Significance } from '../explain/significance';
import { Scratch } from '../query/scratch';
import { SearchSpace } from '../retrieve/retriever';
import type { Searcher } from '../searcher';
import { explainAcross } from './explain';
import { judged } from './findings';
import { languagePair } from './languages';
import { piecesOf } from './pieces';
import { acrossQuery } from './query';
import { apart, CANDIDATES, rankAcross, type AcrossHit } from './ranking';

const FEWEST_CANDIDATES = 150;
/** For each result, so many windows are kept from one piece to the next. */
const OVERLAPPING = 12;
/** In words of Latin. A longer selection is looked for piece by piece. */
const LONGEST_PIECE = 80;

/** Finds parallels in one language that is not the selection's, through the meaning table. */
export const searchAcross: Searcher = async (call, { target, groups, count, candidates = CANDIDATES }) => {
  const [first] = groups.flat();
  const languages = await languagePair(call, target.document.info.language, first.document.info.language);
  const space = new SearchSpace(groups);
  const scratch = new Scratch();
  const pieces = piecesOf(target, LONGEST_PIECE);
  const searched = groups.filter((sources) => sources.length).length;
  const each = Math.max(
    FEWEST_CANDIDATES,
    Math.max(candidates, 8 * count) / Math.sqrt(pieces.length) / searched ** 0.75,
  );
  const kept = Math.max(count, RUN_LENGTH);

  const hits = groups.map((): AcrossHit[] => []);
  for (const [index, tokens] of pieces.entries()) {
    if (index) call.job.report('Searching', index / pieces.length);
    await call.job.yieldOrCancel();
    const query = acrossQuery(languages, { document: target.document, tokens });
    const found = rankAcross(
      query,
      space,
      groups.map(() => Math.round(each)),
      scratch,
    );
    found.forEach((each, group) => {
      hits[group] = [...hits[group], ...each].sort((a, b) => b.score - a.score).slice(0, OVERLAPPING * kept);
    });
  }

  const findings = hits.map((list) =>
    apart(list, kept).map((hit) => ({
      document: hit.window.document,
      score: hit.score,
      explain: (excerpt: Excerpt, significance: Significance) => explainAcross(hit, significance, excerpt),
    })),
  );
  return judged(languages, target, findings, count);
};
