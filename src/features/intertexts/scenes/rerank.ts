import { dot } from '../../../numeric/vectors';
import type { Target } from '../searcher';
import { passageScores, passagesOf } from './explain';
import type { SceneQuery } from './query';
import type { SceneHit } from './ranking';

/** The encoder reads some 1,000 words a second on a core, so it gets so many scenes, and so many words of each. */
export const RERANKED = 100;
const DIGEST_WORDS = 60;
const LONGEST_QUERY = 400;
/** Of the encoder's cosine, beside the first ranking's score. */
const WEIGHT = 8;

export type Encode = (texts: string[]) => Promise<Float32Array[]>;

const textOf = ({ document, tokens }: Target) =>
  document.plainText(document.spanOfTokens(tokens)).text.replace(/\s+/g, ' ');

/** The sentences of a scene that are most like the query, in their order. */
function digestOf(query: SceneQuery, hit: SceneHit): string {
  const { document } = hit.source;
  const passages = passagesOf(hit);
  const sentences = passageScores(query, hit, passages).map((score, index) => ({
    score,
    tokens: document.tokensOfPassages(passages.start + index, passages.start + index + 1),
  }));
  let words = 0;
  return sentences
    .toSorted((a, b) => b.score - a.score)
    .filter(({ tokens }) => words < DIGEST_WORDS && (words += tokens.end - tokens.start))
    .sort((a, b) => a.tokens.start - b.tokens.start)
    .map(({ tokens }) => textOf({ document, tokens }))
    .join(' ');
}

/** Has a sentence encoder read the best scenes of all the groups. The rest stay below those that it has read. */
export async function rerankScenes(
  query: SceneQuery,
  target: Target,
  groups: SceneHit[][],
  encode: Encode,
): Promise<SceneHit[][]> {
  const best = groups
    .flat()
    .sort((a, b) => b.score - a.score)
    .slice(0, RERANKED);
  const { start, end } = target.tokens;
  const asked = textOf({ ...target, tokens: { start, end: Math.min(end, start + LONGEST_QUERY) } });
  const [vector, ...vectors] = await encode([asked, ...best.map((hit) => digestOf(query, hit))]);
  const cosines = vectors.map((each) => dot(each, vector));
  const gains = new Map(best.map((hit, index) => [hit, WEIGHT * (cosines[index] - Math.min(...cosines))]));
  return groups.map((hits) =>
    hits.map((hit) => ({ ...hit, score: hit.score + (gains.get(hit) ?? 0) })).sort((a, b) => b.score - a.score),
  );
}
