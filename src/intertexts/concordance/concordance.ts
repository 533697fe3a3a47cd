import { UserError } from '../../corpus/user-error';
import { compareText } from '../../language/span';
import type { IndexedDocument } from '../../store/document';
import type { Job } from '../../store/job';
import type { Lexicon } from '../../store/lexicon';
import type { Work } from '../../store/works';
import { lineAt, lineStarts, type ConcordanceLine } from './lines';
import { PhraseSearch, type MatchBy } from './search';
import { dateOf, isIn, spreadOf, type Period, type Spread } from './spread';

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

const MOST_LINES = 500_000;

const chronologically = (a: Work, b: Work) =>
  (dateOf(a) ?? Infinity) - (dateOf(b) ?? Infinity) ||
  compareText(a.authors.join(), b.authors.join()) ||
  compareText(a.title, b.title) ||
  compareText(a.id, b.id);

function isWithin(within: Listing['within'], work: Work): boolean {
  if (!within) return true;
  if (within === 'undated') return dateOf(work) === null;
  return 'work' in within ? work.id === within.work : isIn(within, work);
}

export async function concordanceOf(
  lexicon: Lexicon,
  works: Work[],
  query: { forms: Uint32Array; by: MatchBy } & Listing,
  job: Job,
): Promise<Concordance> {
  const { within, skip = 0, top = Infinity } = query;
  const search = new PhraseSearch(lexicon, query.forms, query.by);
  const counts = new Map<Work, number>();
  const tally = new FormTally(lexicon, search.length);
  const listed: { work: Work; document: IndexedDocument; tokens: number[] }[] = [];
  let lineCount = 0;
  for (const work of works.toSorted(chronologically)) {
    counts.set(work, 0);
    for (const document of work.documents) {
      await job.breathe();
      const occurrences = search.in(document);
      if (!occurrences.length) continue;
      counts.set(work, counts.get(work)! + occurrences.length);
      tally.add(document, occurrences);
      if (!isWithin(within, work)) continue;
      const starts = lineStarts(document, occurrences);
      const tokens = starts.slice(Math.max(0, skip - lineCount), Math.max(0, skip + top - lineCount));
      listed.push({ work, document, tokens });
      lineCount += starts.length;
      if (Math.min(top, lineCount - skip) > MOST_LINES) {
        throw new UserError(
          `One listing holds up to ${MOST_LINES.toLocaleString('en')} lines. Take one period or some of the works at a time.`,
        );
      }
    }
  }
  const lines: ConcordanceLine[] = [];
  const wanted = Math.min(top, lineCount - skip);
  for (const { work, document, tokens } of listed) {
    for (const token of tokens) {
      lines.push({ ...lineAt(document, token, search.length), year: dateOf(work) });
      if (lines.length % 1000) continue;
      job.report('Listing the lines', lines.length / wanted);
      await job.breathe();
    }
  }
  return {
    ...spreadOf(counts),
    forms: tally.commonestFirst(),
    works: [...counts]
      .filter(([, occurrences]) => occurrences)
      .map(([work, occurrences]) => ({
        id: work.id,
        title: work.title,
        authors: work.authors,
        year: dateOf(work),
        occurrences,
        perTenThousand: (10_000 * occurrences) / work.words,
      })),
    lineCount,
    lines,
  };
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
