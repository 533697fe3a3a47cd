import type { Span } from '../../../language/span';
import { topIndices } from '../../../numeric/arrays';
import { Excerpt } from '../../../store/excerpt';
import { isVerseAt } from '../../../store/verse';
import { continuousWith } from '../across/continuity';
import { linksOf, summaryOf, wordPairs } from '../across/links';
import type { Significance } from '../explain/significance';
import type { Finding } from '../searcher';
import type { SceneQuery } from './query';
import type { SceneHit } from './ranking';

const MOST_MARKED = { prose: 3, verse: 8 };
/** Of the best sentence's score. */
const LEAST_SHARE = 0.55;
const MOST_LINKS = 8;

/** The whole passages within a scene's reach. */
export function passagesOf({ source, middle, tokens }: SceneHit): Span {
  const { document } = source;
  const centre = document.passageOf(middle);
  const start = tokens.start > 0 ? document.passageOf(tokens.start - 1) + 1 : 0;
  const end = tokens.end < document.info.words ? document.passageOf(tokens.end) : document.stored.passageCount;
  return continuousWith(document, centre, {
    start: Math.max(start, source.passages.start),
    end: Math.min(end, source.passages.end),
  });
}

/** How well each of a scene's sentences or lines answers to the query. A long one says more than a short one that is as like. */
export function passageScores(
  { matcher }: SceneQuery,
  { source: { document } }: SceneHit,
  { start, end }: Span,
): number[] {
  matcher.load();
  return Array.from({ length: end - start }, (_, index) => {
    matcher.measure(document, [document.tokensOfPassages(start + index, start + index + 1)]);
    return matcher.cosines[0] * matcher.lengths[0] ** 0.3;
  });
}

export function explainScene(
  query: SceneQuery,
  hit: SceneHit,
  significance: Significance,
  target: Excerpt,
): ReturnType<Finding['explain']> {
  const { document } = hit.source;
  const passages = passagesOf(hit);
  const scores = passageScores(query, hit, passages);
  const most = MOST_MARKED[isVerseAt(document, hit.middle) ? 'verse' : 'prose'];
  const marked = topIndices(scores, most, LEAST_SHARE * Math.max(0, ...scores)).map((index) =>
    document.tokensOfPassages(passages.start + index, passages.start + index + 1),
  );
  const tokens = document.tokensOfPassages(passages.start, passages.end);
  const source = new Excerpt(document, tokens, marked[0]?.start);
  const links = linksOf(wordPairs(query, query.terms, document, tokens).slice(0, MOST_LINKS), target, source);
  const sentences = marked
    .sort((a, b) => a.start - b.start)
    .map(({ start, end }) => {
      const [first, last] = [source.mark(start), source.mark(end - 1)];
      return { start: first.start, end: last.end, range: { start: first.range.start, end: last.range.end } };
    });
  return {
    source: source.passage,
    evidence: { kind: 'scene', links, sentences, summary: summaryOf(links), ...significance },
  };
}
