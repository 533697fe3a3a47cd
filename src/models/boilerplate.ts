import type { Job } from '../base/job';
import type { Span } from '../language/span';
import { BEGINS_SENTENCE } from '../language/tokens';
import { PairTable } from '../numeric/pair-table';
import { mix } from '../numeric/random';
import type { IndexedDocument } from '../store/document';
import type { Work } from '../store/works';

/** How far from either end of a document boilerplate is looked for, in words. */
const REACH = 300;
/** A sentence is boilerplate if it stands there in the works of so many first authors. */
const LEAST_AUTHORS = 4;
/** A few words between two such sentences, or outside them, go with them: a year, a rare imprint. */
const LONGEST_GAP = 8;
const LONGEST_NOTICE = 40;
const STEPS = [1, -1] as const;

/** The start of a document (`step` 1) or its end (−1). */
interface Edge {
  document: IndexedDocument;
  step: 1 | -1;
}

/**
 * Finds what publishers add to many texts, such as "Elsevier Ltd. All rights reserved": sentences that recur word for
 * word at the start or end of different authors' works. Returns each document's tokens without them.
 */
export async function bodiesOf(works: Work[], job: Job): Promise<(document: IndexedDocument) => Span> {
  const sentences = new PairTable();
  const common = new Set<number>();
  const [forms, flags] = [new Uint32Array(REACH + 1), new Uint8Array(REACH + 1)];

  /** How many words of boilerplate an edge has, as far as is known. The other sentences that it meets go to `onRare`. */
  function depthOf({ document, step }: Edge, onRare?: (sentence: number) => void): number {
    const { words, ordered } = document.info;
    const length = Math.min(words, REACH + 1);
    if (!ordered || !length) return 0;
    document.readTokens(step > 0 ? { start: 0, end: length } : { start: words - length, end: words }, forms, flags);
    let [depth, start] = [0, 0];
    for (let end = 1; end <= Math.min(length, REACH) && start - depth <= LONGEST_GAP; end++) {
      if (end < words && !(flags[step > 0 ? end : length - end] & BEGINS_SENTENCE)) continue;
      let [high, low] = [0, 0];
      for (const form of step > 0 ? forms.subarray(start, end) : forms.subarray(length - end, length - start)) {
        high = mix(high + form + 1);
        low = (Math.imul(low, 0x9e3779b1) + form + 1) | 0;
      }
      const sentence = sentences.intern(high, low);
      if (common.has(sentence)) depth = end;
      else onRare?.(sentence);
      start = end;
    }
    return depth;
  }

  // An edge is read only as far as its boilerplate goes, and again when a sentence that stopped it turns out to be common.
  const queue = works.flatMap((work) =>
    work.documents.flatMap((document) => STEPS.map((step) => ({ document, step, author: work.authors.at(0) ?? work }))),
  );
  const waiting: { authors: unknown[]; edges: typeof queue }[] = [];
  for (const edge of queue) {
    depthOf(edge, (sentence) => {
      const { authors, edges } = (waiting[sentence] ??= { authors: [], edges: [] });
      edges.push(edge);
      if (authors.includes(edge.author) || authors.push(edge.author) < LEAST_AUTHORS) return;
      common.add(sentence);
      for (const each of edges) queue.push(each);
    });
    await job.yieldOrCancel();
  }

  return (document) => {
    const { words } = document.info;
    const [opening, closing] = STEPS.map((step) => common.size && depthOf({ document, step }));
    // What fills most of a text is the text: a liturgy, a form letter.
    if (Math.min(words, opening + closing) > Math.max(LONGEST_NOTICE, words / 2)) return { start: 0, end: words };
    return { start: opening, end: Math.max(opening, words - closing) };
  };
}
