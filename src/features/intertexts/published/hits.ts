import type { Call } from '../../../context/call';
import { overlaps, type Span } from '../../../language/span';
import { concatenate, topIndices } from '../../../numeric/arrays';
import { explainAs } from '../explain/evidence';
import { ofCosine } from '../explain/significance';
import { plainTermStatistics } from '../query/load-statistics';
import { buildQuery } from '../query/query';
import type { Hit } from '../rerank/hits';
import { candidateWindow } from '../retrieve/candidates';
import { SearchSpace, type Source } from '../retrieve/retriever';
import type { Finding, Searcher, Target } from '../searcher';
import { publishedScores } from './rank';
import { SOURCE_LETTERS, windowAround } from './windows';

interface PublishedHit extends Hit {
  /** The method's own window. */
  shown: Span;
}

/** The best windows of each group by the published cosines, overlaps and all, but none that holds the selection. */
export async function publishedHits(
  call: Call,
  target: Target,
  groups: Source[][],
  method: 'lsi' | 'bow',
  count: number,
  dimensions?: number,
): Promise<PublishedHit[][]> {
  const cosines = await publishedScores(call, target, groups.flat(), method, dimensions);
  const query = buildQuery(await plainTermStatistics(call, target.document.info.language), target);
  const { forms } = query.statistics.lexicon;
  return groups.map((sources) => {
    const space = new SearchSpace([sources]);
    const scores = concatenate(Float32Array, cosines.splice(0, sources.length));
    const isOwn = sources.some(({ document }) => document === query.document);
    return topIndices(scores, isOwn ? count + query.passages + SOURCE_LETTERS / 2 : count)
      .map((position) => {
        const { source, passage } = space.candidateAt(position);
        const { document, passages } = source;
        const window = candidateWindow(source, passage, 0);
        const limits = document.tokensOfPassages(passages.start, passages.end);
        const shown = windowAround(window.tokens, limits, SOURCE_LETTERS, document.forms(), forms);
        return { query, window, shown, score: scores[position] };
      })
      .filter(({ window, shown }) => window.document !== query.document || !overlaps(shown, query.selected))
      .slice(0, count);
  });
}

export const searchAsPublished: Searcher = async (call, { target, groups, count, method, dimensions }) => {
  // Word counts have no windows. They are passed over, unless there is nothing else: that is then the error.
  const ordered = groups.map((sources) => sources.filter(({ document }) => document.info.ordered));
  const searched = ordered.flat().length ? ordered : groups;
  const hits = await publishedHits(call, target, searched, method === 'lsi' ? 'lsi' : 'bow', count, dimensions);
  const findingOf = (hit: PublishedHit): Finding => ({
    document: hit.window.document,
    score: hit.score,
    explain: (excerpt) =>
      explainAs(ofCosine(hit.score), hit, excerpt, { tokens: hit.shown, focus: hit.window.tokens.start }),
  });
  const isPartial = searched.flat().length < groups.flat().length;
  return {
    groups: hits.map((group) => group.map(findingOf)),
    notes: isPartial ? ['Texts that are word counts only were not searched: this method needs word order.'] : [],
  };
};
