import { withRoom } from '../../../numeric/arrays';
import type { Query } from './query';
import { SAME } from './word-space';

/**
 * For each stem, a linked list of the query's terms that it answers to; entry 0 ends a list.
 * There is one for all queries, since `first` is as long as the vocabulary.
 */
const answers = {
  first: new Uint32Array(0),
  next: new Uint32Array(0),
  stems: new Uint32Array(0),
  terms: new Uint32Array(0),
  kinds: new Uint8Array(0),
  weights: new Float32Array(0),
};
const MOST_NEAR_RELATIVES = 20;

let size = 1;
let heldFor: Query | undefined;

/** Valid until it is asked for another query. */
export function answersTo(query: Query): Readonly<typeof answers> {
  if (heldFor === query) return answers;
  heldFor = query;
  const { space, nearTerms } = query;
  while (size > 1) answers.first[answers.stems[--size]] = 0;
  const relativesOfTerms = query.terms.slice(0, nearTerms).map(({ stem }) => space.relatives(stem));
  const room = relativesOfTerms.reduce((sum, relatives) => sum + relatives.stems.length, 1);
  const first = (answers.first = withRoom(answers.first, space.lexicon.stems.size));
  const next = (answers.next = withRoom(answers.next, room));
  const stems = (answers.stems = withRoom(answers.stems, room));
  const terms = (answers.terms = withRoom(answers.terms, room));
  const kinds = (answers.kinds = withRoom(answers.kinds, room));
  const weights = (answers.weights = withRoom(answers.weights, room));
  for (let term = 0; term < nearTerms; term++) {
    const { rarity, distance } = query.terms[term];
    const relatives = relativesOfTerms[term];
    const count = Math.min(relatives.stems.length, distance ? MOST_NEAR_RELATIVES : Infinity);
    for (let i = 0; i < count; i++) {
      const stem = relatives.stems[i];
      const kind = relatives.kinds[i];
      const other = kind === SAME ? rarity : relatives.rarities[i];
      stems[size] = stem;
      terms[size] = term;
      kinds[size] = kind;
      // A pair is mostly as telling as its commoner word.
      weights[size] = relatives.likenesses[i] * (0.75 * Math.min(rarity, other) + 0.25 * Math.max(rarity, other));
      next[size] = first[stem];
      first[stem] = size++;
    }
  }
  return answers;
}
