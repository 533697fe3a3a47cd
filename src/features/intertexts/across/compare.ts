import type { Call } from '../../../context/call';
import { overlaps, type Span } from '../../../language/span';
import type { IndexedDocument } from '../../../store/document';
import { Excerpt } from '../../../store/excerpt';
import { amongPassages } from '../explain/significance';
import { Scratch } from '../query/scratch';
import { SearchSpace, wholeOf } from '../retrieve/retriever';
import type { Comparison } from '../types';
import { continuousWith } from './continuity';
import { explainAcross } from './explain';
import { languagePair } from './languages';
import { piecesOf } from './pieces';
import { acrossQuery } from './query';
import { apart, rankAcross, type AcrossHit } from './ranking';
import { translatedWorks } from './translations';

/** In words of Latin: three hexameters. One line alone says too little to be known in another language. */
const PIECE = 20;
const CANDIDATES = 24;
const MOST_FOR_A_PIECE = 2;

type Pair = Pick<AcrossHit, 'window' | 'score'> & { document: IndexedDocument; tokens: Span };

/** Every few lines of the target against a source in another language. */
export async function compareAcross(
  call: Call,
  targets: IndexedDocument[],
  sources: IndexedDocument[],
  top: number,
): Promise<Comparison> {
  const languages = await languagePair(call, targets[0].info.language, sources[0].info.language);
  const space = new SearchSpace([sources.map(wholeOf)]);
  const scratch = new Scratch();
  const pieces = targets.flatMap((document) =>
    piecesOf({ document, tokens: { start: 0, end: document.info.words } }, PIECE).map(({ start, end }) => {
      const [first, last] = [document.passageOf(start), document.passageOf(end - 1)];
      const passages = continuousWith(document, (first + last) >> 1, { start: first, end: last + 1 });
      return { document, tokens: document.tokensOfPassages(passages.start, passages.end) };
    }),
  );
  const pairs: Pair[] = [];
  const bestOfEach: number[] = [];
  for (const [index, piece] of pieces.entries()) {
    call.job.report('Comparing', index / pieces.length);
    await call.job.yieldOrCancel();
    const hits = apart(rankAcross(acrossQuery(languages, piece), space, [CANDIDATES], scratch)[0], MOST_FOR_A_PIECE);
    bestOfEach.push(hits[0]?.score ?? -Infinity);
    for (const { window, score } of hits) pairs.push({ ...piece, window, score });
  }

  const best: Pair[] = [];
  const repeats = (pair: Pair) => (other: Pair) =>
    other.document === pair.document &&
    other.window.document === pair.window.document &&
    overlaps(other.window.tokens, pair.window.tokens) &&
    overlaps(other.tokens, { start: pair.tokens.start - 1, end: pair.tokens.end + 1 });
  for (const pair of pairs.sort((a, b) => b.score - a.score))
    if (best.length < top && !best.some(repeats(pair))) best.push(pair);

  const significanceOf = amongPassages(bestOfEach, targets[0].info.workTitle);
  const parallels = [];
  for (const { document, tokens, window, score } of best) {
    await call.job.yieldOrCancel();
    const target = new Excerpt(document, tokens);
    const hit = { query: acrossQuery(languages, { document, tokens }), window };
    parallels.push({
      target: target.passage,
      score: Number(score.toFixed(4)),
      ...explainAcross(hit, significanceOf(score), target),
    });
  }
  if (!best.length) return { parallels, notes: ['No passage of the one is like a passage of the other.'] };
  const isTranslated = translatedWorks(languages, best[0].document, [best[0].window.document]).size;
  return {
    parallels,
    notes: isTranslated
      ? ['One of these works is a translation of the other, so these pairs are renderings, not allusions.']
      : [],
  };
}
