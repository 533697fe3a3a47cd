import type { Span } from '../language/span';
import { BEGINS_SENTENCE } from '../language/tokens';
import { topIndices } from '../numeric/arrays';
import type { Lexicon } from '../store/lexicon';
import type { Passages, Piece } from './passages';
import { dot, imageOf, type Space } from './space';

const MOST_SENTENCES = 3;

/** The quarter of a passage's sentences, and at most three, whose words add most. None where it has under three. */
export function carryingSentences({ document, start, end }: Piece, weights: Float64Array): Span[] {
  if (!document.info.ordered) return [];
  const flags = document.flags();
  const sentences: Span[] = [];
  const sums: number[] = [];
  for (let token = start; token < end; token++) {
    if (token === start || flags[token] & BEGINS_SENTENCE) sums[sentences.push({ start: token, end }) - 1] = 0;
    sentences[sentences.length - 1].end = token + 1;
    sums[sums.length - 1] += weights[token - start];
  }
  if (sentences.length < 3) return [];
  // Dividing by the root of the length favours neither long sentences nor short ones.
  const strengths = sums.map((sum, i) => sum / Math.sqrt(sentences[i].end - sentences[i].start));
  return topIndices(strengths, Math.min(MOST_SENTENCES, Math.ceil(sentences.length / 4)), 0)
    .sort((a, b) => a - b)
    .map((i) => sentences[i]);
}

/** The words that add most, as the passage first spells them. */
export function tellingWords(
  { document, start, end }: Piece,
  weights: Float64Array,
  lexicon: Lexicon,
  count: number,
): string[] {
  const words = new Map<number, { token: number; weight: number }>();
  document
    .forms()
    .subarray(start, end)
    .forEach((form, i) => {
      if (lexicon.profile.stopWords.has(lexicon.forms.word(form))) return;
      const { token = start + i, weight = 0 } = words.get(form) ?? {};
      words.set(form, { token, weight: weight + weights[i] });
    });
  return [...words.values()]
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, count)
    .map(({ token }) => {
      const { starts, lengths } = document.tokenOffsets(token, token + 1);
      return document.plainText({ start: starts[0], end: starts[0] + lengths[0] }).text.replace(/-\s+/g, '');
    });
}

export function closestInSpace(space: Space, passage: number, candidates: number[]): number | undefined {
  const own = space.row(passage);
  const image = new Float64Array(space.dimensions);
  let [closest, most] = [undefined as number | undefined, -Infinity];
  for (const candidate of candidates) {
    imageOf(space, candidate, image);
    const closeness = dot(own, image);
    if (closeness > most) [closest, most] = [candidate, closeness];
  }
  return closest;
}

/** The candidate that shares most of the passage's rarer words. */
export function closestInWords(
  passages: Passages,
  lexicon: Lexicon,
  passage: number,
  candidates: number[],
): number | undefined {
  const { stemOfForm, stemPassages, passageCount } = lexicon;
  const formsOf = ({ document, start, end }: Piece) => document.forms().subarray(start, end);
  const rarity = new Float32Array(stemPassages.length);
  for (const form of formsOf(passages.piece(passage)))
    rarity[stemOfForm[form]] = Math.log(passageCount / stemPassages[stemOfForm[form]]) ** 2;
  const lastSeen = new Int32Array(stemPassages.length).fill(-1);
  const shared = candidates.map((candidate) => {
    const forms = formsOf(passages.piece(candidate));
    let sum = 0;
    for (let token = 0; token < forms.length; token++) {
      const stem = stemOfForm[forms[token]];
      if (!rarity[stem] || lastSeen[stem] === candidate) continue;
      lastSeen[stem] = candidate;
      sum += rarity[stem];
    }
    return sum / Math.sqrt(forms.length);
  });
  return candidates[topIndices(shared, 1, 0)[0]];
}
