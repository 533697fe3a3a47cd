import type { Job } from '../../base/job';
import { UserError } from '../../base/user-error';
import { compareText } from '../../language/span';
import type { IndexedDocument } from '../../store/document';
import type { Lexicon } from '../../store/lexicon';
import { SpellingReader } from '../../store/spellings';
import type { Work } from '../../store/works';
import type { Pattern } from './query/compile';
import { Matcher } from './query/match';

/** The hits in one document, as parallel arrays in reading order. */
export interface DocumentHits {
  work: Work;
  document: IndexedDocument;
  starts: Uint32Array;
  lengths: Uint8Array;
  /** Indices into the search's `spellings`. */
  spellings: Uint32Array;
}

export interface Spelling {
  /** As it is written, with "…" for the words of a gap. */
  spelling: string;
  /** As the index has it. */
  form: string;
  occurrences: number;
}

export interface Hits {
  /** Only those with a hit, in the order of the works. */
  documents: DocumentHits[];
  spellings: Spelling[];
}

const MOST_SPELLINGS = 200_000;
const GAP = ' … ';

export async function findHits(patterns: Pattern[], works: Work[], lexicon: Lexicon, job: Job): Promise<Hits> {
  const reader = new SpellingReader();
  const matcher = new Matcher(patterns, lexicon, reader);
  const hits: Hits = { documents: [], spellings: [] };
  const ids = new Map<string, number>();

  function spellingAt(document: IndexedDocument, token: number, { pieces }: Pattern): number {
    let spelling = reader.read(document, token, token + pieces[0].end);
    for (let at = 1; at < pieces.length; at++)
      spelling += GAP + reader.read(document, token + pieces[at].start, token + pieces[at].end);
    let id = ids.get(spelling);
    if (id === undefined) {
      if (ids.size === MOST_SPELLINGS) {
        throw new UserError(
          `This query matches more than ${MOST_SPELLINGS.toLocaleString('en')} different wordings. Give it more letters or words.`,
        );
      }
      const forms = document.forms().subarray(token);
      const form = pieces.map(({ start, end }) => wordsOf(lexicon, forms.subarray(start, end))).join(GAP);
      ids.set(spelling, (id = hits.spellings.push({ spelling, form, occurrences: 0 }) - 1));
    }
    hits.spellings[id].occurrences++;
    return id;
  }

  const began = performance.now();
  for (const [done, work] of works.entries()) {
    for (const document of work.documents) {
      await job.yieldOrCancel();
      const found = matcher.in(document);
      if (!found.starts.length) continue;
      const starts = new Uint32Array(found.starts);
      const [lengths, spellings] = [new Uint8Array(starts.length), new Uint32Array(starts.length)];
      for (let hit = 0; hit < starts.length; hit++) {
        lengths[hit] = found.patterns[hit].slots.length;
        spellings[hit] = spellingAt(document, starts[hit], found.patterns[hit]);
      }
      hits.documents.push({ work, document, starts, lengths, spellings });
    }
    if (performance.now() - began > 1000) job.report('Searching', done / works.length);
  }
  return hits;
}

export const wordsOf = ({ forms }: Lexicon, ids: ArrayLike<number>): string =>
  Array.from(ids, (id) => forms.word(id)).join(' ');

/** The hits that pass a test, which is made for each document that has some. */
export function filterHits(
  documents: DocumentHits[],
  testFor: (hits: DocumentHits) => (hit: number) => unknown,
): DocumentHits[] {
  return documents.flatMap((hits) => {
    const test = testFor(hits);
    const kept: number[] = [];
    for (let hit = 0; hit < hits.starts.length; hit++) if (test(hit)) kept.push(hit);
    if (!kept.length) return [];
    const own = (values: Uint32Array | Uint8Array) => kept.map((hit) => values[hit]);
    return {
      ...hits,
      starts: new Uint32Array(own(hits.starts)),
      lengths: new Uint8Array(own(hits.lengths)),
      spellings: new Uint32Array(own(hits.spellings)),
    };
  });
}

export const hitCount = (documents: DocumentHits[]): number =>
  documents.reduce((sum, { starts }) => sum + starts.length, 0);

/** Every work, with or without hits. */
export function hitsPerWork(works: Work[], documents: DocumentHits[]): Map<Work, number> {
  const counts = new Map(works.map((work) => [work, 0]));
  for (const { work, starts } of documents) counts.set(work, counts.get(work)! + starts.length);
  return counts;
}

export const commonestFirst = <Row extends { occurrences: number }>(rows: Row[], nameOf: (row: Row) => string): Row[] =>
  rows.toSorted((a, b) => b.occurrences - a.occurrences || compareText(nameOf(a), nameOf(b)));
