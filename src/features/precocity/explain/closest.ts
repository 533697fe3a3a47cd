import { topIndices } from '../../../numeric/arrays';
import type { Lexicon } from '../../../store/lexicon';
import type { Passages, Piece } from '../passages';
import { dot } from '../../../numeric/vectors';
import { type Space } from '../comparison/space';

export function closestInSpace(space: Space, passage: number, candidates: number[]): number | undefined {
  const own = Float64Array.from(space.row(passage));
  const heaviestFirst = [...own.keys()].sort((a, b) => own[b] - own[a]);
  let [closest, most] = [undefined as number | undefined, -Infinity];
  // Every term is negative, so most candidates can be given up after the passage's first few topics.
  const likelihoodUnder = (row: Float32Array) => {
    let sum = 0;
    for (let i = 0; i < own.length && sum > most; i++) sum += own[heaviestFirst[i]] * Math.log(row[heaviestFirst[i]]);
    return sum;
  };
  for (const candidate of candidates) {
    const row = space.row(candidate);
    const closeness = space.distance === 'cosine' ? dot(row, own) : likelihoodUnder(row);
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
  const idf = new Float32Array(stemPassages.length);
  for (const form of formsOf(passages.piece(passage)))
    idf[stemOfForm[form]] = Math.log(passageCount / stemPassages[stemOfForm[form]]) ** 2;
  const lastSeen = new Int32Array(stemPassages.length).fill(-1);
  const shared = candidates.map((candidate) => {
    const forms = formsOf(passages.piece(candidate));
    let sum = 0;
    for (let token = 0; token < forms.length; token++) {
      const stem = stemOfForm[forms[token]];
      if (!idf[stem] || lastSeen[stem] === candidate) continue;
      lastSeen[stem] = candidate;
      sum += idf[stem];
    }
    return sum / Math.sqrt(forms.length);
  });
  return candidates[topIndices(shared, 1, 0)[0]];
}
