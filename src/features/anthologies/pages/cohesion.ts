import { median } from 'simple-statistics';
import type { TokenCounts } from '../../../corpus/readers/extracted-features';

const WINDOW = 4;

/**
 * How much less vocabulary the pages before and after the top of each page share than is usual in the volume, as a
 * log ratio of tf-idf cosines (after Hearst's TextTiling, 1997).
 */
export function vocabularyBreaks(pages: TokenCounts[]): number[] {
  const ids = new Map<string, number>();
  const idOf = (word: string) => ids.get(word) ?? ids.set(word, ids.size).size - 1;
  const words = pages.map((page) => new Uint32Array(page.map(([word]) => idOf(word))));
  const pagesWith = new Uint32Array(ids.size);
  for (const page of words) for (const word of page) pagesWith[word]++;
  const idf = Float64Array.from(pagesWith, (count) => (count > 1 ? Math.log(pages.length / count) : 0));

  const [before, after] = [new Float64Array(ids.size), new Float64Array(ids.size)];
  const cosines = words.map((_, at) => {
    const sides = [words.slice(Math.max(0, at - WINDOW), at), words.slice(at, at + WINDOW)];
    for (const page of sides[0]) for (const word of page) before[word] += idf[word];
    for (const page of sides[1]) for (const word of page) after[word] += idf[word];
    let [product, squaresBefore, squaresAfter] = [0, 0, 0];
    for (const page of words.slice(Math.max(0, at - WINDOW), at + WINDOW)) {
      for (const word of page) {
        product += before[word] * after[word];
        squaresBefore += before[word] ** 2;
        squaresAfter += after[word] ** 2;
        before[word] = after[word] = 0;
      }
    }
    return product && product / Math.sqrt(squaresBefore * squaresAfter);
  });
  const usual = median(cosines);
  return cosines.map((cosine) => Math.max(-1, Math.min(1, Math.log((usual + 0.01) / (cosine + 0.01)))));
}
