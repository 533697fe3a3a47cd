import type { Span } from '../../../language/span';
import { sum } from '../../../numeric/arrays';
import { Excerpt } from '../../../store/excerpt';
import type { Significance } from '../explain/significance';
import type { Finding } from '../searcher';
import { continuousWith } from './continuity';
import { linksOf, summaryOf, wordPairs, type WordPair } from './links';
import type { AcrossHit } from './ranking';

/** A line beside the window is shown for a pair of at least this weight. */
const WORTH_A_LINE = 2.5;
/** With so many pairs a passage is matched as a whole, if the span that lines up with it keeps this share of their weight. */
const WHOLE = { pairs: 5, share: 0.8, length: 0.85 };
/** An echo renders two telling words that stand so close on both sides, or three for a selection of several lines. */
const ECHO = { weight: 3, within: 9 };

type Hit = Pick<AcrossHit, 'query' | 'window'>;

const weightOf = (pairs: WordPair[]) => sum(pairs.map(({ weight }) => weight));

function pairsIn({ query, window: { document } }: Hit, { start, end }: Span): WordPair[] {
  return wordPairs(query, query.terms.slice(0, query.selectedTerms), document, document.tokensOfPassages(start, end));
}

/** The passages that the selection would cover if it were laid over the source at its pairs' median offset. */
function linedUp({ query, window: { document, centre } }: Hit, pairs: WordPair[]): Span {
  const ratio = query.length / (query.tokens.end - query.tokens.start);
  const starts = pairs.map(({ sourceToken, targetToken }) => sourceToken - ratio * (targetToken - query.tokens.start));
  const first = starts.slice(0, WHOLE.pairs).sort((a, b) => a - b)[WHOLE.pairs >> 1];
  const passageAt = (token: number) => document.passageOf(Math.max(0, Math.min(document.info.words - 1, token)));
  const start = Math.min(passageAt(first + ECHO.within), document.passageOf(pairs[0].sourceToken));
  return continuousWith(document, centre, { start, end: passageAt(first + WHOLE.length * query.length) + 1 });
}

function worthShowing(hit: Hit): Span {
  const { document, passages, centre, isVerse } = hit.window;
  const margin = Number(isVerse);
  const pairs = pairsIn(
    hit,
    continuousWith(document, centre, { start: passages.start - margin, end: passages.end + margin }),
  );
  const whole = pairs.length >= WHOLE.pairs && passages.end - passages.start > 2 && linedUp(hit, pairs);
  if (whole && weightOf(pairsIn(hit, whole)) >= WHOLE.share * weightOf(pairs)) return whole;
  const linked = pairs.flatMap(({ sourceToken, weight }) => {
    const passage = document.passageOf(sourceToken);
    return weight >= WORTH_A_LINE || (passage >= passages.start && passage < passages.end) ? passage : [];
  });
  return { start: Math.min(centre, ...linked), end: Math.max(centre, ...linked) + 1 };
}

function isEcho({ query: { tokens } }: Hit, pairs: WordPair[]): boolean {
  const rendered = pairs.filter(({ kind, weight }) => kind !== 'related meaning' && weight >= ECHO.weight);
  const follows = (a: WordPair) => (b: WordPair) =>
    b.targetToken >= a.targetToken &&
    Math.max(b.targetToken - a.targetToken, Math.abs(b.sourceToken - a.sourceToken)) <= ECHO.within;
  return rendered.some(
    (pair) => rendered.filter(follows(pair)).length >= (tokens.end - tokens.start > 2 * ECHO.within ? 3 : 2),
  );
}

export function explainAcross(hit: Hit, significance: Significance, target: Excerpt): ReturnType<Finding['explain']> {
  const { document, centre } = hit.window;
  const shown = worthShowing(hit);
  const focus = document.tokensOfPassages(centre, centre + 1).start;
  const source = new Excerpt(document, document.tokensOfPassages(shown.start, shown.end), focus);
  const pairs = pairsIn(hit, shown);
  const links = linksOf(pairs, target, source);
  const kind = isEcho(hit, pairs) ? 'verbal echo' : 'shared theme';
  return { source: source.passage, evidence: { kind, links, summary: summaryOf(links), ...significance } };
}
