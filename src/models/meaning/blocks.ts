import type { Job } from '../../base/job';
import { normalise } from '../../numeric/vectors';
import type { IndexedDocument } from '../../store/document';
import type { StoredDocument } from '../../store/shard-format';
import { DIMENSIONS, INCIDENTAL } from './format';
import { QUERY_SCALE, withMeaningKernels } from './kernels';
import type { MeaningLexicon } from './lexicon';
import { WORDINESS } from './table';

/** In words of Latin. */
const BLOCK = 86;
/** Past so many words in a language, blocks grow, so that their vectors stay within some 300 MB. */
const MOST_WORDS = 200e6;
const BLOCK_SCALE = 256;
const AT_ONCE = 1024;

/** A document cut into equal runs of words, each with the unit vector of its words. */
export interface Blocks {
  /** In words. */
  length: number;
  count: number;
  vectors: Int8Array;
}

const kept = new WeakMap<StoredDocument, Blocks>();

/** Worked out when first needed. They do not depend on the other texts, so they are kept until this one changes. */
export function blocksOf(words: MeaningLexicon, document: IndexedDocument): Blocks {
  const { language, tokenCount } = words.lexicon;
  const length = Math.round(BLOCK * WORDINESS[language]) * Math.ceil((tokenCount + 1) / MOST_WORDS);
  const known = kept.get(document.stored);
  if (known?.length === length) return known;

  const { table } = words;
  const [rowOfForm, forms, mean] = [words.rowsOfForms(), document.forms(), table.typicalMean()];
  const count = Math.ceil(forms.length / length);
  const vectors = new Int8Array(count * DIMENSIONS);
  for (let block = 0; block < count; block++) {
    table.clearPool();
    for (let token = block * length, end = Math.min(forms.length, token + length); token < end; token++) {
      const row = rowOfForm[forms[token]];
      if (row >= 0 && !(table.flags[row] & INCIDENTAL)) table.addToPool(row);
    }
    const direction = table.poolDirection(mean);
    for (let i = 0; i < DIMENSIONS; i++)
      vectors[block * DIMENSIONS + i] = Math.max(-127, Math.min(127, Math.round(BLOCK_SCALE * direction[i])));
  }
  kept.set(document.stored, { length, count, vectors });
  return kept.get(document.stored)!;
}

export async function blocksOfAll(words: MeaningLexicon, documents: IndexedDocument[], job: Job): Promise<Blocks[]> {
  const all = [];
  for (const [index, document] of documents.entries()) {
    if (!kept.has(document.stored)) job.report('Reading the texts for their scenes', index / documents.length);
    all.push(blocksOf(words, document));
    await job.yieldOrCancel();
  }
  return all;
}

export const blockVector = ({ vectors }: Blocks, block: number): Float32Array =>
  normalise(new Float32Array(vectors.subarray(block * DIMENSIONS, (block + 1) * DIMENSIONS)));

const memoryForBlocks = () =>
  withMeaningKernels({
    vectors: [Int8Array, AT_ONCE * DIMENSIONS],
    query: [Int16Array, DIMENSIONS],
    cosines: [Float32Array, AT_ONCE],
  });

let memory: ReturnType<typeof memoryForBlocks> | undefined;

/** Each block's cosine with a unit vector. */
export function blockCosines(blocks: Blocks, direction: Float32Array): Float32Array {
  const { kernels, vectors, query, cosines } = (memory ??= memoryForBlocks());
  for (let i = 0; i < DIMENSIONS; i++) query[i] = direction[i] * QUERY_SCALE;
  const all = new Float32Array(blocks.count);
  const scale = 1 / (BLOCK_SCALE * QUERY_SCALE);
  for (let first = 0; first < blocks.count; first += AT_ONCE) {
    const count = Math.min(AT_ONCE, blocks.count - first);
    vectors.set(blocks.vectors.subarray(first * DIMENSIONS, (first + count) * DIMENSIONS));
    kernels.dots(vectors.byteOffset, DIMENSIONS, 0, count, query.byteOffset, scale, cosines.byteOffset);
    all.set(cosines.subarray(0, count), first);
  }
  return all;
}
