import type { Job } from '../../base/job';
import { yearOf } from '../../corpus/dates';
import { compareText } from '../../language/span';
import { sum } from '../../numeric/arrays';
import type { IndexedDocument } from '../../store/document';
import type { Lexicon } from '../../store/lexicon';
import { PhraseSearch, type MatchBy } from '../../store/phrase-search';
import type { Work } from '../../store/works';
import { lineAt, lineStarts, type ConcordanceLine } from './lines';
import { isIn, spreadOf, type Period, type Spread } from './spread';

/** Which lines to list. The counts are always of all the works. */
export interface Listing {
  within?: Period | 'undated' | { work: string };
  skip?: number;
  /** All of them, unless given. */
  top?: number;
}

export interface WorkUsage {
  id: string;
  title: string;
  authors: string[];
  year: number | null;
  occurrences: number;
  perTenThousand: number;
}

export interface Concordance extends Spread {
  /** What was counted, the commonest first. */
  forms: { form: string; occurrences: number }[];
  /** The works with an occurrence, in the order of the lines. */
  works: WorkUsage[];
  /** How many lines there are `within` the listing. */
  lineCount: number;
  /** In order of date, then the undated. */
  lines: ConcordanceLine[];
}

const chronologically = (a: Work, b: Work) =>
  (yearOf(a) ?? Infinity) - (yearOf(b) ?? Infinity) ||
  compareText(a.authors.join(), b.authors.join()) ||
  compareText(a.title, b.title) ||
  compareText(a.id, b.id);

function isWithin(within: Listing['within'], work: Work): boolean {
  if (!within) return true;
  if (within === 'undated') return yearOf(work) === null;
  return 'work' in within ? work.id === within.work : isIn(within, work);
}

/** What a search found, from which any page of lines can be listed. */
export interface Occurrences extends Omit<Concordance, 'lines' | 'lineCount'> {
  search: PhraseSearch;
  /** In the order of the lines. */
  holders: { work: Work; document: IndexedDocument; lines: number }[];
}

export async function findOccurrences(
  lexicon: Lexicon,
  works: Work[],
  { forms, by }: { forms: Uint32Array; by: MatchBy },
  job: Job,
): Promise<Occurrences> {
  const search = new PhraseSearch(lexicon, forms, by);
  const tally = new FormTally(lexicon, search.length);
  const found = new Map<IndexedDocument, { occurrences: number; lines: number }>();
  // In the order of the files, which is that of the shards, and not by date.
  for (const document of works.flatMap(({ documents }) => documents)) {
    await job.yieldOrCancel();
    const occurrences = search.in(document);
    if (!occurrences.length) continue;
    tally.add(document, occurrences);
    found.set(document, { occurrences: occurrences.length, lines: lineStarts(document, occurrences).length });
  }
  const countOf = ({ documents }: Work) => sum(documents.map((document) => found.get(document)?.occurrences ?? 0));
  const counts = new Map(works.map((work) => [work, countOf(work)]));
  const using = works.filter((work) => counts.get(work)).sort(chronologically);
  return {
    ...spreadOf(counts),
    forms: tally.commonestFirst(),
    works: using.map((work) => ({
      id: work.id,
      title: work.title,
      authors: work.authors,
      year: yearOf(work),
      occurrences: counts.get(work)!,
      perTenThousand: (10_000 * counts.get(work)!) / work.words,
    })),
    search,
    holders: using.flatMap((work) =>
      work.documents.map((document) => ({ work, document, lines: found.get(document)?.lines ?? 0 })),
    ),
  };
}

export async function concordanceOf(
  { search, holders, ...counts }: Occurrences,
  { within, skip = 0, top = Infinity }: Listing,
  job: Job,
): Promise<Concordance> {
  const listed = holders.filter(({ work }) => isWithin(within, work));
  const lineCount = sum(listed.map(({ lines }) => lines));
  const lines: ConcordanceLine[] = [];
  let passed = 0;
  for (const { work, document, lines: own } of listed) {
    const [first, end] = [Math.max(0, skip - passed), Math.min(own, skip + top - passed)];
    passed += own;
    if (first >= end) continue;
    for (const token of lineStarts(document, search.in(document)).slice(first, end)) {
      lines.push({ ...lineAt(document, token, search.length), date: work.date });
      if (lines.length % 1000) continue;
      job.report('Listing the lines', (skip + lines.length) / lineCount);
      await job.yieldOrCancel();
    }
  }
  return { ...counts, lineCount, lines };
}

class FormTally {
  private readonly counts = new Map<number | string, { occurrences: number; forms: number[] }>();

  constructor(
    private readonly lexicon: Lexicon,
    private readonly length: number,
  ) {}

  add(document: IndexedDocument, occurrences: number[]): void {
    const forms = document.forms();
    for (const token of occurrences) {
      let key: number | string = forms[token];
      for (let word = 1; word < this.length; word++) key = `${key} ${forms[token + word]}`;
      const known = this.counts.get(key);
      if (known) known.occurrences++;
      else this.counts.set(key, { occurrences: 1, forms: [...forms.subarray(token, token + this.length)] });
    }
  }

  commonestFirst(): Concordance['forms'] {
    return [...this.counts.values()]
      .map(({ forms, occurrences }) => ({
        form: forms.map((id) => this.lexicon.forms.word(id)).join(' '),
        occurrences,
      }))
      .sort((a, b) => b.occurrences - a.occurrences || compareText(a.form, b.form));
  }
}
