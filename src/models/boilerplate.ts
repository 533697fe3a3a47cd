import type { Job } from '../base/job';
import type { Span } from '../language/span';
import { BEGINS_SENTENCE } from '../language/tokens';
import { withRoom } from '../numeric/arrays';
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

/** The sentences at the start of a document and those at its end, each from the outside in. */
function edgesOf(document: IndexedDocument): Span[][] {
  const { words, ordered } = document.info;
  if (!ordered) return [[], []];
  const flags = document.flags();
  const [opening, closing]: Span[][] = [[], []];
  for (let start = 0, end = 1; end <= Math.min(words, REACH); end++)
    if (end === words || flags[end] & BEGINS_SENTENCE) opening.push({ start, end: (start = end) });
  for (let end = words, start = words - 1; start >= Math.max(0, words - REACH); start--) {
    if (start && !(flags[start] & BEGINS_SENTENCE)) continue;
    closing.push({ start, end });
    end = start;
  }
  return [opening, closing];
}

/**
 * Finds what publishers add to many texts, such as "Elsevier Ltd. All rights reserved": sentences that recur word for
 * word at the start or end of different authors' works. Returns each document's tokens without them.
 */
export async function bodiesOf(works: Work[], job: Job): Promise<(document: IndexedDocument) => Span> {
  const sentences = new PairTable();
  const idOf = (forms: Uint32Array, { start, end }: Span) => {
    let [high, low] = [0, 0];
    for (let token = start; token < end; token++) {
      high = mix(high + forms[token] + 1);
      low = (Math.imul(low, 0x9e3779b1) + forms[token] + 1) | 0;
    }
    return sentences.intern(high, low);
  };
  const authorIds = new Map<unknown, number>();
  /** For each sentence, the first few authors who have it, numbered from 1. */
  let holders = new Uint32Array(0);
  for (const work of works) {
    const name = work.authors.at(0) ?? work;
    const author = authorIds.get(name) ?? authorIds.set(name, authorIds.size + 1).size;
    for (const document of work.documents) {
      const forms = document.forms();
      for (const sentence of edgesOf(document).flat()) {
        let slot = LEAST_AUTHORS * idOf(forms, sentence);
        const last = slot + LEAST_AUTHORS - 1;
        holders = withRoom(holders, last + 1);
        while (slot < last && holders[slot] && holders[slot] !== author) slot++;
        holders[slot] = author;
      }
    }
    await job.yieldOrCancel();
  }

  return (document) => {
    const forms = document.forms();
    const [opening, closing] = edgesOf(document).map((edge) => {
      let [innermost, gap] = [undefined as Span | undefined, 0];
      for (const sentence of edge) {
        if (holders[LEAST_AUTHORS * (idOf(forms, sentence) + 1) - 1]) [innermost, gap] = [sentence, 0];
        else if ((gap += sentence.end - sentence.start) > LONGEST_GAP) break;
      }
      return innermost;
    });
    const start = opening?.end ?? 0;
    const end = Math.max(start, closing?.start ?? forms.length);
    // What fills most of a text is the text: a liturgy, a form letter.
    const isText = forms.length - (end - start) > Math.max(LONGEST_NOTICE, forms.length / 2);
    return isText ? { start: 0, end: forms.length } : { start, end };
  };
}
