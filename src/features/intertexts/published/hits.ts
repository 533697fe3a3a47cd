import { overlaps } from '../../../language/span';
import { concatenate, topIndices } from '../../../numeric/arrays';
import type { Query } from '../query/query';
import { candidateWindow } from '../rerank/examine';
import type { Hit } from '../rerank/hits';
import { candidatesAt, type Source } from '../retrieve/retriever';
import { SOURCE_LETTERS, windowAround } from './windows';

/** The best windows by the published cosines, overlaps and all, but none that holds the selection itself. */
export function publishedHits(query: Query, sources: Source[], cosines: Float32Array[], count: number): Hit[] {
  const scores = concatenate(Float32Array, cosines);
  const isOwn = sources.some(({ document }) => document === query.document);
  const best = topIndices(scores, isOwn ? count + query.passages + SOURCE_LETTERS / 2 : count);
  return candidatesAt(sources, best)
    .map(({ source, passage }, rank) => {
      const { document, passages } = source;
      const window = candidateWindow(source, passage, 0);
      const limits = document.tokensOfPassages(passages.start, passages.end);
      const shown = windowAround(
        window.tokens,
        limits,
        SOURCE_LETTERS,
        document.forms(),
        query.statistics.lexicon.forms,
      );
      return { query, window, shown, score: scores[best[rank]] };
    })
    .filter(({ window, shown }) => window.document !== query.document || !overlaps(shown, query.selected))
    .slice(0, count);
}
