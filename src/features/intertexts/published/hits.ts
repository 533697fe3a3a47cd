import { overlaps } from '../../../language/span';
import { concatenate, topIndices } from '../../../numeric/arrays';
import { candidatesAt, type Source } from '../ranking/candidates';
import { stretchAround } from '../ranking/examine';
import type { Hit } from '../ranking/hits';
import type { Query } from '../ranking/query';
import { SOURCE_LETTERS, windowAround } from './windows';

/** The best windows by the published cosines, overlaps and all, but none that holds the selection itself. */
export function publishedHits(query: Query, sources: Source[], cosines: Float32Array[], count: number): Hit[] {
  const scores = concatenate(Float32Array, cosines);
  const isOwn = sources.some(({ document }) => document === query.document);
  const best = topIndices(scores, isOwn ? count + query.passages + SOURCE_LETTERS / 2 : count);
  return candidatesAt(sources, best)
    .map(({ source, passage }, rank) => {
      const { document, passages } = source;
      const stretch = stretchAround(source, passage, 0);
      const limits = document.tokensOfPassages(passages.start, passages.end);
      const window = windowAround(stretch.tokens, limits, SOURCE_LETTERS, document.forms(), query.space.lexicon.forms);
      return { query, stretch, window, score: scores[best[rank]] };
    })
    .filter(({ stretch, window }) => stretch.document !== query.document || !overlaps(window, query.selected))
    .slice(0, count);
}
