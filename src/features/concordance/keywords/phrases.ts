import type { Job } from '../../../base/job';
import { hashStep } from '../../../language/word-table';
import { PairTable } from '../../../numeric/pair-table';
import type { IndexedDocument } from '../../../store/document';
import type { Work } from '../../../store/works';
import { beginsSentence } from '../query/match';
import type { Terms } from './counts';

const NONE = 2 ** 32 - 1;
const MOST_BITS = 26;
const FULL = 2 ** 16 - 1;

/**
 * The phrases of `length` words, within a sentence, that may occur `least` times. Most phrases occur once, and would
 * not fit in memory, so a first pass counts them by their hashes alone, which can only overestimate.
 */
export async function phraseTerms(works: Work[], heads: Uint32Array, length: number, least: number, job: Job) {
  const documents = works.flatMap((work) => work.documents);
  const words = works.reduce((sum, work) => sum + work.words, 0);
  const bits = Math.min(MOST_BITS, Math.max(10, Math.ceil(Math.log2((8 * words) / least))));
  const sketch = new Uint16Array(2 ** bits);

  /** The sketch's cell for the phrase that begins at each token, or NONE. */
  function cellsOf(document: IndexedDocument): Uint32Array {
    const [forms, flags] = [document.forms(), document.flags()];
    const cells = new Uint32Array(forms.length).fill(NONE);
    for (let last = 0, sentence = 0; last < forms.length; last++) {
      if (beginsSentence(flags[last])) sentence = last;
      const first = last - length + 1;
      if (first < sentence) continue;
      let hash = 0;
      for (let token = first; token <= last; token++) hash = hashStep(hash ^ (hash >>> 15), heads[forms[token]] + 1);
      cells[first] = hash >>> (32 - bits);
    }
    return cells;
  }

  for (const [done, document] of documents.entries()) {
    const cells = cellsOf(document);
    for (let token = 0; token < cells.length; token++) {
      if (cells[token] !== NONE && sketch[cells[token]] < FULL) sketch[cells[token]]++;
    }
    job.report('Finding phrases', done / documents.length);
    await job.yieldOrCancel();
  }

  // A trie, whose leaves are numbered apart from its inner nodes.
  const [nodes, leaves] = [new PairTable(), new PairTable()];
  const formsOfTerms: number[] = [];
  function codesOf(document: IndexedDocument): Uint32Array {
    const [forms, codes] = [document.forms(), cellsOf(document)];
    for (let first = 0; first < codes.length; first++) {
      if (codes[first] === NONE) continue;
      if (sketch[codes[first]] < Math.min(least, FULL)) {
        codes[first] = NONE;
        continue;
      }
      let node = -1 - heads[forms[first]];
      for (let at = 1; at < length - 1; at++) node = nodes.intern(node, heads[forms[first + at]]);
      codes[first] = leaves.intern(node, heads[forms[first + length - 1]]);
      if (leaves.size * length > formsOfTerms.length) formsOfTerms.push(...forms.subarray(first, first + length));
    }
    return codes;
  }
  for (const document of documents) {
    codesOf(document);
    await job.yieldOrCancel();
  }
  return {
    size: leaves.size,
    in: (document) => ({ codes: codesOf(document) }),
    formsOf: (term) => formsOfTerms.slice(term * length, (term + 1) * length).map((form) => heads[form]),
  } satisfies Terms;
}
