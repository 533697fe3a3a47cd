import { BEGINS_SENTENCE } from '../../language/tokens';
import type { IndexedDocument } from '../../store/document';

/** In words, stop words included (Griebel et al. 2024, §3.1). */
export const CHUNK_TOKENS = 512;
/** Text without punctuation has no sentences, so after this many words a line or a pause will do for a break. */
const LONGEST_SENTENCE = 256;

/** Where a chunk may end, the document's end included: at sentences, or at pages in word counts. */
function breaksOf(document: IndexedDocument, longest: number): number[] {
  const passages = document.passageBounds();
  if (!document.info.ordered) return Array.from(passages);
  const flags = document.flags();
  const breaks = [0];
  let next = 0;
  const addUpTo = (end: number) => {
    const isTooLong = end - breaks[breaks.length - 1] > longest;
    for (; next < passages.length && passages[next] < end; next++) {
      if (isTooLong && passages[next] > breaks[breaks.length - 1]) breaks.push(passages[next]);
    }
    breaks.push(end);
  };
  for (let token = 1; token < flags.length; token++) if (flags[token] & BEGINS_SENTENCE) addUpTo(token);
  if (flags.length) addUpTo(flags.length);
  return breaks;
}

/** Chunk `i` runs from token `result[i]` to `result[i + 1]`. A short remainder joins the chunk before it. */
export function chunksOfAtLeast(document: IndexedDocument, size = CHUNK_TOKENS): Uint32Array {
  const { words } = document.info;
  const bounds = [0];
  if (words >= 2 * size) {
    for (const end of breaksOf(document, LONGEST_SENTENCE)) {
      if (end - bounds[bounds.length - 1] >= size && words - end >= size) bounds.push(end);
    }
  }
  if (words) bounds.push(words);
  return Uint32Array.from(bounds);
}

/** As many whole sentences as fit in each chunk. Only a sentence or page that is too long by itself is cut. */
export function chunksOfAtMost(document: IndexedDocument, size: number): Uint32Array {
  const bounds = [0];
  let previous = 0;
  for (const end of breaksOf(document, size)) {
    if (end - bounds[bounds.length - 1] > size && previous > bounds[bounds.length - 1]) bounds.push(previous);
    while (end - bounds[bounds.length - 1] > size) bounds.push(bounds[bounds.length - 1] + size);
    previous = end;
  }
  if (document.info.words) bounds.push(document.info.words);
  return Uint32Array.from(bounds);
}
