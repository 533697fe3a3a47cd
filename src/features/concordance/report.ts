import type { Table } from '../../base/csv';
import { UserError } from '../../base/user-error';
import type { Call } from '../../context/call';
import { resolveSelection, type Selection } from '../../context/selection';
import { yearOf } from '../../corpus/dates';
import { Excerpt } from '../../store/excerpt';
import { groupLabel } from './group';
import { commonestFirst, findHits, hitsPerWork, type Spelling } from './hits';
import { lineAt, type ConcordanceLine } from './lines';
import { chronologically, listHits, type Listing } from './listing';
import { assertShortPhrase, formSet } from './query/compile';
import { beginsSentence } from './query/match';
import { asPlainWords } from './query/parse';
import { search, searchSettings, type Query, type Search } from './search';
import { spreadOf } from './spread';

export interface ConcordanceQuery extends Query, Listing {
  skip?: number;
  /** All of the lines, unless given. */
  top?: number;
}

const LINES_A_PAGE = 10_000;
/** A panel holds all of a table before it saves it. */
const MOST_SAVED_LINES = 500_000;
const MOST_RELATED = 12;

export async function concordanceLines(call: Call, query: ConcordanceQuery) {
  const { skip = 0, top = Infinity } = query;
  const found = await search(call, query);
  const { documents, document, hit, order } = await listHits(call, found, query);
  const wanted = order.subarray(skip, skip + top);
  const lines = new Array<ConcordanceLine>(wanted.length);
  // In reading order, so that a shard is read once.
  for (const at of [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b])) {
    const own = documents[document[wanted[at]]];
    const index = hit[wanted[at]];
    lines[at] = { ...lineAt(own.document, own.starts[index], own.lengths[index]), date: own.work.date };
    await call.job.yieldOrCancel();
  }
  return { lineCount: order.length, lines, provenance: await call.provenance(await searchSettings(call, found)) };
}

function formsOf(spellings: Spelling[]) {
  const counts = new Map<string, number>();
  for (const { form, occurrences } of spellings) counts.set(form, (counts.get(form) ?? 0) + occurrences);
  return commonestFirst(
    [...counts].map(([form, occurrences]) => ({ form, occurrences })),
    ({ form }) => form,
  );
}

/** What a plain word or phrase leaves out: the other forms of its last word, as America's beside America. */
async function relatedForms(call: Call, { query, patterns, lexicon, works }: Search) {
  const [pattern] = patterns;
  const isPlain = patterns.length === 1 && pattern.slots.every(({ forms }) => forms?.stems.length === 1);
  if (query.by !== 'form' || !isPlain) return [];
  const last = pattern.slots.at(-1)!.forms!;
  const forms = formSet(lexicon, (form) => lexicon.stemOfForm[form] === last.stems[0] && !last.has[form]);
  if (!forms.count) return [];
  const slots = [...pattern.slots.slice(0, -1), { ...pattern.slots.at(-1)!, forms }];
  const { spellings } = await findHits([{ ...pattern, slots }], works, lexicon, call.job);
  const usual = commonestFirst(spellings, ({ spelling }) => spelling);
  return formsOf(spellings)
    .slice(0, MOST_RELATED)
    .map((each) => ({ ...each, spelling: usual.find(({ form }) => form === each.form)!.spelling }));
}

/** The counts of a query, and some of its lines. `mostSpellings` limits the lists of spellings and of forms. */
export async function concordance(call: Call, query: ConcordanceQuery & { mostSpellings?: number }) {
  const found = await search(call, query);
  const { languages, notes } = found;
  const off = new Set(found.query.without);
  const spellings = commonestFirst(found.spellings, ({ spelling }) => spelling);
  const counts = hitsPerWork(found.works, found.hits);
  const { among } = found.query;
  return {
    ...found.query,
    /** Of the works that were searched, where `among` narrows them. */
    amongLabel: among ? groupLabel(among, (await call.corpus()).works) : null,
    languages,
    notes,
    ...spreadOf(counts),
    spellings: spellings.slice(0, query.mostSpellings).map((each) => ({ ...each, counted: !off.has(each.spelling) })),
    spellingCount: spellings.length,
    forms: formsOf(spellings.filter(({ spelling }) => !off.has(spelling))).slice(0, query.mostSpellings),
    notCounted: await relatedForms(call, found),
    /** Those with an occurrence, in order of date. */
    works: found.works
      .filter((work) => counts.get(work))
      .sort(chronologically)
      .map((work) => ({
        id: work.id,
        title: work.title,
        authors: work.authors,
        year: yearOf(work),
        occurrences: counts.get(work)!,
        perTenThousand: (10_000 * counts.get(work)!) / work.words,
      })),
    ...(await concordanceLines(call, query)),
  };
}

export type ConcordanceReport = Awaited<ReturnType<typeof concordance>>;

/** The words of a selection as a query: whole, and without the tags and hyphens of the page. */
export async function selectedWords(call: Call, { selection }: { selection: Selection }) {
  const { document, tokens } = resolveSelection(await call.corpus(), selection);
  const [forms, flags] = [document.forms(), document.flags()];
  // In word counts, one word on the page stands for a run of its copies.
  const own = Array.from({ length: tokens.end - tokens.start }, (_, i) => tokens.start + i).filter(
    (token, i) => document.info.ordered || !i || forms[token] !== forms[token - 1],
  );
  assertShortPhrase(own.length);
  const excerpt = new Excerpt(document, tokens);
  const { starts, lengths } = document.tokenOffsets(tokens.start, tokens.end);
  const gapBefore = (token: number, at = token - tokens.start) =>
    beginsSentence(flags[token]) ? '. ' : starts[at] === starts[at - 1] + lengths[at - 1] ? '' : ' ';
  const words = own.map((token, i) => (i ? gapBefore(token) : '') + excerpt.word(token));
  return { words: asPlainWords(words.join('')), language: document.info.language };
}

/** So many of a query's lines, a page at a time. */
export async function* pagesOf(
  query: ConcordanceQuery,
  count: number,
  ask: (page: ConcordanceQuery) => Promise<{ lines: ConcordanceLine[] }>,
) {
  for (let done = 0; done < count; done += LINES_A_PAGE)
    yield (await ask({ ...query, skip: (query.skip ?? 0) + done, top: Math.min(LINES_A_PAGE, count - done) })).lines;
}

export async function tableOfAllLines(call: Call, query: Query & Listing): Promise<Table> {
  const { lineCount } = await concordanceLines(call, { ...query, top: 0 });
  if (lineCount > MOST_SAVED_LINES) {
    throw new UserError(
      `Up to ${MOST_SAVED_LINES.toLocaleString('en')} lines can be saved from here. Take a sample or one period at a time, or use the command line.`,
    );
  }
  const table = concordanceTable([]);
  for await (const lines of pagesOf(query, lineCount, (page) => concordanceLines(call, page))) {
    call.job.report('Listing the lines', table.rows.length / lineCount);
    table.rows.push(...concordanceTable(lines).rows);
  }
  return table;
}

export const concordanceTable = (lines: ConcordanceLine[]): Table => ({
  columns: ['Year', 'Author', 'Citation', 'Before', 'Keyword', 'After', 'Occurrences', 'File', 'Line'],
  rows: lines.map(({ date, authors, citation, left, keyword, right, count, file, line }) => [
    yearOf({ date }),
    authors.join('; '),
    citation,
    left.trim(),
    keyword,
    right.trim(),
    count,
    file,
    line,
  ]),
});
