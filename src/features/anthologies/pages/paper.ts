import { mean, standardDeviation } from 'simple-statistics';
import type { ScannedPage } from '../../../corpus/readers/extracted-features';
import { jaccard } from '../../../models/shingles/shingles';
import { trigramsOf } from './heads';
import { allTokens, tokensIn } from './layout';

const HEADERS_COMPARED = 5;

/** The features of Thompson and Mimno (2020), for each page. */
export function paperFeatures(pages: ScannedPage[]) {
  const lengths = pages.map((page) => tokensIn(allTokens(page)));
  const [middle, spread] = [mean(lengths), standardDeviation(lengths) || 1];
  const deviation = (at: number) => (at in lengths ? (lengths[at] - middle) / spread : 0);
  const headers = pages.map(({ header }) => trigramsOf(header.map(([token]) => token)));
  const likest = (at: number, start: number, end: number) =>
    Math.max(0, ...headers.slice(Math.max(0, start), end).map((other) => jaccard(headers[at], other)));
  return pages.map((_, at) => {
    const [previous, length, next] = [at - 1, at, at + 1].map(deviation);
    const [before, after] = [likest(at, at - HEADERS_COMPARED, at), likest(at, at + 1, at + 1 + HEADERS_COMPARED)];
    return {
      lengths: [length, previous, next],
      headers: [before, after],
      products: [length * previous, length * next, length * previous * length * next, before * after],
    };
  });
}
