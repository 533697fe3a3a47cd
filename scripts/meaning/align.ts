import { withRoom } from '../../src/numeric/arrays';
import { PairTable } from '../../src/numeric/pair-table';

/** A weight for each of some English words, by their rows. */
export type Bag = Map<number, number>;

const ITERATIONS = 6;
/** In words of the original: how far from its place a word's translation is expected, and how far it is looked for. */
const SPREAD = 8;
const REACH = 20;
/** A gloss counts as so many sightings. */
const GLOSS_COUNT = 3;
/** The weight of a word's having no translation. */
const UNTRANSLATED = 0.002;
/** Added to each word's total, so that a rare word does not gather all the words around it (Moore 2004). */
const SMOOTHING = 3;

/**
 * How often each word of the originals is rendered by each English word. IBM Model 1 with a preference for the diagonal
 * (Dyer, Chahuneau and Smith 2013), trained in both directions by agreement (Liang, Taskar and Klein 2006).
 */
export function align(pairs: [number[], number[]][], glosses: Bag[], englishCount: number): Bag[] {
  const table = new PairTable(2 ** 22);
  const words: [number[], number[]] = [[], []];
  const idOf = (original: number, english: number) => {
    const id = table.intern(original, english);
    [words[0][id], words[1][id]] = [original, english];
    return id;
  };
  /** Visits the pairs of places that may translate each other, always in the same order. */
  const forEachCell = (
    [original, english]: [number[], number[]],
    visit: (i: number, j: number, near: number) => void,
  ) => {
    for (let j = 0; j < english.length; j++) {
      const place = ((j + 0.5) * original.length) / english.length - 0.5;
      for (let i = Math.max(0, Math.ceil(place - REACH)); i < Math.min(original.length, place + REACH); i++)
        visit(i, j, 1 / (1 + ((i - place) / SPREAD) ** 2));
    }
  };
  let cells = new Uint32Array(0);
  let cell = 0;
  for (const pair of pairs)
    forEachCell(pair, (i, j) => ((cells = withRoom(cells, cell + 1))[cell++] = idOf(pair[0][i], pair[1][j])));
  const glossed = glosses.flatMap((bag, original) =>
    [...bag].map(([english, share]) => [idOf(original, english), share]),
  );

  let counts = new Float32Array(table.size);
  for (let at = 0; at < cell; at++) counts[cells[at]] += 1 / REACH;
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    for (const [id, share] of glossed) counts[id] += GLOSS_COUNT * share;
    const totals = [glosses.length, englishCount].map((length) => new Float64Array(length).fill(SMOOTHING));
    counts.forEach((count, id) => {
      totals[0][words[0][id]] += count;
      totals[1][words[1][id]] += count;
    });
    const next = new Float32Array(counts.length);
    cell = 0;
    for (const pair of pairs) {
      const [original, english] = pair;
      const [ofOriginal, ofEnglish] = pair.map(({ length }) => new Float64Array(length).fill(UNTRANSLATED));
      const first = cell;
      forEachCell(pair, (i, j, near) => {
        const weight = near * counts[cells[cell++]];
        ofEnglish[j] += weight / totals[0][original[i]];
        ofOriginal[i] += weight / totals[1][english[j]];
      });
      cell = first;
      forEachCell(pair, (i, j, near) => {
        const weight = near * counts[cells[cell]];
        const both = totals[0][original[i]] * ofEnglish[j] * totals[1][english[j]] * ofOriginal[i];
        next[cells[cell++]] += weight / Math.sqrt(both);
      });
    }
    counts = next;
  }
  const bags = glosses.map((): Bag => new Map());
  counts.forEach((count, id) => count > 0.02 && bags[words[0][id]].set(words[1][id], count));
  return bags;
}
