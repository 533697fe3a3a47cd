import type { Job } from '../../../base/job';
import { overlaps, type Span } from '../../../language/span';
import { blockCosines, blocksOfAll } from '../../../models/meaning/blocks';
import { WORDINESS } from '../../../models/meaning/table';
import { concatenate, lastAtMost, topIndices } from '../../../numeric/arrays';
import type { IndexedDocument } from '../../../store/document';
import { widened } from '../across/terms';
import type { Source } from '../retrieve/retriever';
import type { SceneQuery } from './query';
import WEIGHTS from './weights.json';

/** Windows that are reranked. */
export const SCENE_CANDIDATES = 600;
/** In words of Latin, to each side of a scene's middle: the scene, and what leads up to it and follows. */
const REACH = [112, 320];
/** Candidates lie so many words of Latin apart. */
const STEP = 86;
/** What a block counts for in the scene that is so many blocks away. */
const NEARNESS = [1, 0.9, 0.45, 0.4];

export type Signals = typeof WEIGHTS;

export interface SceneHit {
  source: Source;
  /** A token. */
  middle: number;
  tokens: Span;
  signals: Signals;
  score: number;
}

const tokensOf = ({ document, passages }: Source) => document.tokensOfPassages(passages.start, passages.end);

/** The middles of the `count` windows whose blocks are most like the query, in all the sources. */
async function retrieve({ languages, direction }: SceneQuery, sources: Source[], count: number, job: Job) {
  const all = await blocksOfAll(
    languages.to,
    sources.map(({ document }) => document),
    job,
  );
  const starts = [0];
  const scores = all.map((blocks, index) => {
    const { start, end } = tokensOf(sources[index]);
    const cosines = blockCosines(blocks, direction);
    const smoothed = new Float32Array(blocks.count).fill(-Infinity);
    for (let block = Math.floor(start / blocks.length); block * blocks.length < end; block++) {
      smoothed[block] = cosines[block];
      for (let away = 1; away < NEARNESS.length; away++)
        smoothed[block] +=
          NEARNESS[away] * (cosines[Math.max(0, block - away)] + cosines[Math.min(blocks.count - 1, block + away)]);
    }
    starts.push(starts[index] + blocks.count);
    return smoothed;
  });
  const step = Math.round(STEP * WORDINESS[languages.to.lexicon.language]);
  const steps = Math.round(all[0].length / step);
  return topIndices(concatenate(Float32Array, scores), Math.ceil(count / steps))
    .sort((a, b) => a - b)
    .flatMap((position) => {
      const index = lastAtMost(starts, position);
      const block = position - starts[index];
      const first = block * all[index].length + (step >> 1);
      const { start, end } = tokensOf(sources[index]);
      return Array.from({ length: steps }, (_, i) => ({
        source: sources[index],
        middle: Math.max(start, Math.min(end - 1, first + i * step)),
      }));
    });
}

function measure(
  { languages, matcher, terms }: SceneQuery,
  { source, middle }: Pick<SceneHit, 'source' | 'middle'>,
): SceneHit {
  const rings = REACH.map((reach) =>
    widened({ start: middle, end: middle }, reach * WORDINESS[languages.to.lexicon.language]),
  );
  matcher.measure(source.document, rings);
  const [words, wordsAround] = rings.map((_, ring) => {
    let total = 0;
    for (let term = 0; term < terms.length; term++) total += Math.sqrt(matcher.best[ring * terms.length + term]);
    return total / Math.sqrt(terms.length);
  });
  const [theme, themeAround] = matcher.cosines;
  const signals: Signals = { theme, themeAround, words, wordsAround };
  const score = Object.entries(WEIGHTS).reduce(
    (total, [name, weight]) => total + weight * signals[name as keyof Signals],
    0,
  );
  return { source, middle, tokens: rings[0], signals, score };
}

/** Candidate scenes, which may overlap. */
export async function rankScenes(query: SceneQuery, sources: Source[], count: number, job: Job): Promise<SceneHit[]> {
  if (!sources.length || !query.terms.length) return [];
  const candidates = await retrieve(query, sources, count, job);
  query.matcher.load();
  return candidates.map((candidate) => measure(query, candidate));
}

/** The best first, without any that overlaps a better one or the `selection`. */
export function distinctScenes(
  hits: SceneHit[],
  count: number,
  selection?: { document: IndexedDocument; tokens: Span },
) {
  const kept: SceneHit[] = [];
  for (const hit of hits.toSorted((a, b) => b.score - a.score)) {
    if (kept.length === count) break;
    const meets = (document: IndexedDocument, tokens: Span) =>
      document === hit.source.document && overlaps(tokens, hit.tokens);
    if (selection && meets(selection.document, selection.tokens)) continue;
    if (!kept.some(({ source, tokens }) => meets(source.document, tokens))) kept.push(hit);
  }
  return kept;
}
