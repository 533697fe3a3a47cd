import { Excerpt } from '../../../store/excerpt';
import type { Significance } from '../explain/significance';
import type { Finding } from '../searcher';
import { linksOf, summaryOf, wordPairs } from './links';
import type { AcrossHit } from './ranking';
import { continuousWith } from './continuity';

/** A line beside the window is shown for a pair of at least this weight. */
const WORTH_A_LINE = 2.5;
/** An echo renders so many telling words of the selection, and such a share of all its words. */
const ECHO = { words: 2, weight: 3, share: 0.2 };

export function explainAcross(
  { query, window }: Pick<AcrossHit, 'query' | 'window'>,
  significance: Significance,
  target: Excerpt,
): ReturnType<Finding['explain']> {
  const { document, passages, centre, isVerse } = window;
  const terms = query.terms.slice(0, query.selectedTerms);
  const pairsIn = (start: number, end: number) =>
    wordPairs(query, terms, document, document.tokensOfPassages(start, end));
  const allowed = continuousWith(
    document,
    centre,
    isVerse ? { start: passages.start - 1, end: passages.end + 1 } : passages,
  );
  const linked = pairsIn(allowed.start, allowed.end).flatMap(({ sourceToken, weight }) => {
    const passage = document.passageOf(sourceToken);
    return weight >= WORTH_A_LINE || (passage >= passages.start && passage < passages.end) ? passage : [];
  });
  const [start, end] = [Math.min(centre, ...linked), Math.max(centre, ...linked) + 1];
  const source = new Excerpt(
    document,
    document.tokensOfPassages(start, end),
    document.tokensOfPassages(centre, end).start,
  );
  const pairs = pairsIn(start, end);
  const links = linksOf(pairs, target, source);
  const rendered = pairs.filter(({ kind, weight }) => kind !== 'related meaning' && weight >= ECHO.weight).length;
  const kind = rendered >= Math.max(ECHO.words, ECHO.share * terms.length) ? 'verbal echo' : 'shared theme';
  return { source: source.passage, evidence: { kind, links, summary: summaryOf(links), ...significance } };
}
