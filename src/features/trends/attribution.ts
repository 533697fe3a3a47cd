import type { Span } from '../../language/span';
import { lastAtMost, topIndices } from '../../numeric/arrays';
import type { IndexedDocument } from '../../store/document';
import { Excerpt } from '../../store/excerpt';
import type { Place } from '../../store/place';

/** p(word | topic) for each topic, by form; null for a word that the model leaves out. */
export type WeightsOfForm = (form: number) => Float32Array | null;

/** A few lines of a passage. The pieces alternate between other text and words of the topic. */
export interface MarkedLines {
  place: Place;
  pieces: string[];
}

const EXCERPT_WORDS = 45;
/** How far an excerpt reaches out for the beginning or the end of its sentence. */
const SENTENCE_REACH = 20;

/** How likely a word is to come from each topic, in a passage with these shares. */
function sources(weights: Float32Array, shares: Float32Array): Float32Array {
  const joint = weights.map((weight, topic) => weight * shares[topic]);
  const total = joint.reduce((sum, each) => sum + each);
  return joint.map((each) => each / total);
}

/** The topics that some of these words most likely come from, the largest first, each with those words' forms. */
export function themesOf(forms: Uint32Array, shares: Float32Array, weightsOf: WeightsOfForm) {
  const counts = new Map<number, number>();
  for (const form of forms) counts.set(form, (counts.get(form) ?? 0) + 1);
  const tokens = new Float64Array(shares.length);
  const owned = Array.from(shares, (): number[] => []);
  for (const [form, count] of [...counts].sort((a, b) => b[1] - a[1])) {
    const weights = weightsOf(form);
    if (!weights) continue;
    const chances = sources(weights, shares);
    chances.forEach((chance, topic) => (tokens[topic] += count * chance));
    owned[topIndices(chances, 1)[0]].push(form);
  }
  const total = tokens.reduce((sum, each) => sum + each);
  return topIndices(tokens, tokens.length)
    .filter((topic) => owned[topic].length)
    .map((topic) => ({ topic, share: tokens[topic] / total, forms: owned[topic] }));
}

/** The lines of a chunk in which a topic is thickest. */
export function excerptOf(
  document: IndexedDocument,
  chunk: Span,
  shares: Float32Array,
  topic: number,
  weightsOf: WeightsOfForm,
): MarkedLines {
  const chances = Float32Array.from(document.forms().subarray(chunk.start, chunk.end), (form) => {
    const weights = weightsOf(form);
    return weights ? sources(weights, shares)[topic] : 0;
  });
  let [best, most, sum] = [0, 0, 0];
  chances.forEach((chance, last) => {
    sum += chance - (chances[last - EXCERPT_WORDS] ?? 0);
    if (sum > most) [best, most] = [Math.max(0, last + 1 - EXCERPT_WORDS), sum];
  });
  const passages = document.passageBounds();
  const from = chunk.start + best;
  const to = Math.min(chunk.end, from + EXCERPT_WORDS);
  const [opening, closing] = [passages[lastAtMost(passages, from)], passages[lastAtMost(passages, to - 1) + 1]];
  const start = from - opening <= SENTENCE_REACH ? opening : from;
  const end = closing - to <= SENTENCE_REACH ? closing : to;

  const excerpt = new Excerpt(document, { start, end });
  const { text, ...place } = excerpt.passage;
  const cuts = [0];
  for (let token = start; token < end; token++) {
    const mark = chances[token - chunk.start] > 0.5 && excerpt.mark(token);
    // In word counts, one written word stands for many tokens.
    if (mark && mark.start >= cuts[cuts.length - 1]) cuts.push(mark.start, mark.end);
  }
  const pieces = cuts.map((cut, i) => text.slice(cut, cuts[i + 1]).replace(/\s+/g, ' '));
  if (start !== opening) pieces[0] = `… ${pieces[0]}`;
  if (end !== closing) pieces[pieces.length - 1] += ' …';
  return { place, pieces };
}
