import type { LineEdges } from '../../../corpus/readers/extracted-features';

type Kind = 'start' | 'article' | 'link' | 'genitive' | 'modifier' | 'noun' | 'end';

const KINDS: [Kind, RegExp][] = [
  ['article', /^(the|an?|my|his|her|our|their|your|some)$/],
  ['link', /^(of|in|on|at|to|for|from|with|and|or|but|by|as|among|about|over|under|into|upon|like|is|was|be)$/],
  ['genitive', /^['’]s?$/],
  [
    'modifier',
    /^(old|young|new|great|little|big|good|high|long|last|first|strange|white|black|red|blue|green|mrs?|miss|dr|one|two|three|four|five|six|seven|how|when|why|what)$|..(ous|ful|less|ic|ian|al|ary|ed)$/,
  ],
];

/** How well one kind of word follows another in an English title. What is not listed is all but impossible. */
const FOLLOWS: Record<string, Partial<Record<Kind, number>>> = {
  start: { article: 1.5, link: -1, modifier: 0.2, noun: 0 },
  article: { modifier: 1.1, noun: 1 },
  link: { article: 1, modifier: 0.5, noun: 0.5, link: -3 },
  genitive: { modifier: 0.5, noun: 0.5 },
  modifier: { noun: 0.8, modifier: 0, link: -1, article: -1.5, genitive: -1, end: -1 },
  noun: { link: 0.5, genitive: 0.5, noun: 0, modifier: -1, article: -1.5, end: 0 },
};
const PERSON = /(man|men|[eo]r|ess|ist|lady|girl|boy|child|wife|king|queen|god|devil)$/i;
const UNLIKELY = -8;
const MOST_WORDS = 11;

export const isSmallWord = (word: string): boolean =>
  KINDS.slice(0, 3).some(([, pattern]) => pattern.test(word.toLowerCase()));

/**
 * A guess at the order of a title's words, which word counts lose: the best path through them by a little grammar,
 * and by the letters with which the printed lines begin and end.
 */
export function inTitleOrder(words: string[], edges: LineEdges[]): string[] {
  if (words.length > MOST_WORDS) return words;
  const kinds = words.map((word) => KINDS.find(([, pattern]) => pattern.test(word.toLowerCase()))?.[0] ?? 'noun');
  const link = (from: Kind, to: Kind) => FOLLOWS[from][to] ?? UNLIKELY;
  const seenAt = (side: keyof LineEdges, letter: string) =>
    5 *
    Math.sqrt(edges.filter((each) => each[side].toLowerCase().includes(letter.toLowerCase())).length / edges.length);

  // The best path through each set of words, by its last word.
  let paths = words.map((word, i) => ({
    order: [i],
    used: 1 << i,
    score: link('start', kinds[i]) + seenAt('first', word[0]),
  }));
  for (let length = 1; length < words.length; length++) {
    const longer = new Map<number, (typeof paths)[number]>();
    for (const { order, used, score } of paths) {
      kinds.forEach((kind, next) => {
        if (used & (1 << next)) return;
        const key = used * MOST_WORDS + next;
        const last = order[length - 1];
        const total = score + link(kinds[last], kind) + Number(kind === 'genitive' && PERSON.test(words[last]));
        if (total > (longer.get(key)?.score ?? -Infinity))
          longer.set(key, { order: [...order, next], used: used | (1 << next), score: total });
      });
    }
    paths = [...longer.values()];
  }
  const finished = paths.map(({ order, score }) => {
    const last = order.at(-1)!;
    return { order, score: score + link(kinds[last], 'end') + seenAt('last', words[last].at(-1)!) };
  });
  return finished.sort((a, b) => b.score - a.score)[0].order.map((i) => words[i]);
}
