import type { Match, Matches } from '../align/matches';
import type { Pause, Text } from '../align/text';
import { PRIOR_WORDS } from '../align/words';

/** For each match, Σ log₂ of how much more often its author on one side (0 is the target) uses its words than the corpus does. */
export async function affinities(text: Text, matches: Match[], side: 0 | 1, pause: Pause) {
  const { formCounts, tokenCount } = text.words;
  const byAuthor = new Map<number, { pieces: number[]; matches: number[] }>();
  text.pieces.forEach(({ author }, piece) => {
    if (!byAuthor.has(author)) byAuthor.set(author, { pieces: [], matches: [] });
    byAuthor.get(author)!.pieces.push(piece);
  });
  matches.forEach((match, index) =>
    byAuthor.get(text.pieces[side ? match.sourcePiece : match.targetPiece].author)!.matches.push(index),
  );
  const { forms } = text;
  const counts = new Uint32Array(formCounts.length);
  const result = new Float32Array(matches.length);
  for (const own of byAuthor.values()) {
    if (!own.matches.length) continue;
    const spans = own.pieces.map((piece) => text.spanOf(piece));
    const words = spans.reduce((sum, { start, end }) => sum + end - start, 0);
    for (const { start, end } of spans) for (let at = start; at < end; at++) counts[forms[at]]++;
    for (const index of own.matches) {
      const { pairs } = matches[index];
      for (let i = side; i < pairs.length; i += 2) {
        const form = forms[pairs[i]];
        // The matched words themselves are left out of the counts.
        const rate = Math.max(0.5, formCounts[form] - 2) / tokenCount;
        result[index] += Math.log2((counts[form] - 1 + PRIOR_WORDS * rate) / (words + PRIOR_WORDS) / rate);
      }
    }
    for (const { start, end } of spans) for (let at = start; at < end; at++) counts[forms[at]] = 0;
    await pause();
  }
  return result;
}

/** In bits: how much a match's words belong to the target's author, and how much more they belong to the source's. */
export async function registerFeatures({ target, source, matches }: Matches, pause: Pause) {
  const ownWords = await affinities(target, matches, 0, pause);
  const inSource = await affinities(source, matches, 1, pause);
  return { ownWords, register: inSource.map((bits, index) => bits - ownWords[index]) };
}
