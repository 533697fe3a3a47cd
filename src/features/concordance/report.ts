import type { Table } from '../../base/csv';
import { UserError } from '../../base/user-error';
import { counted } from '../../base/wording';
import { languageShares, type Call, type LanguageShare, type Provenance } from '../../context/call';
import { remembered } from '../../context/remembered';
import { resolveSelection, type Selection } from '../../context/selection';
import { yearOf } from '../../corpus/dates';
import { profileOf } from '../../language/languages';
import { Excerpt } from '../../store/excerpt';
import type { MatchBy } from '../../store/phrase-search';
import { concordanceOf, findOccurrences, type Concordance, type Listing } from './concordance';

export interface ConcordanceQuery extends Listing {
  words: string;
  /** By default, the language in which the words are likeliest. */
  language?: string;
  by?: MatchBy;
}

export interface ConcordanceReport extends Concordance {
  words: string;
  by: MatchBy;
  language: string;
  languages: LanguageShare[];
  /** What was not searched, and why. */
  notes: string[];
  provenance: Provenance;
}

const LONGEST_PHRASE = 50;
const LINES_A_PAGE = 10_000;
/** A panel holds all of a table before it saves it. */
const MOST_SAVED_LINES = 500_000;

export async function concordance(call: Call, query: ConcordanceQuery): Promise<ConcordanceReport> {
  const { by = 'form' } = query;
  const words = query.words.replace(/\s+/g, ' ').trim();
  if (!/\p{L}/u.test(words))
    throw new UserError('Give a word or a phrase to look for. Figures are not counted as words.');
  if (/[\p{L}\p{M}]\*|\*\p{L}/u.test(words))
    throw new UserError('The concordance takes no wildcards. Match by stem to find the other forms of a word.');
  const corpus = await call.corpus();
  const languages = languageShares(await call.subcorpus());
  const asked = query.language ?? (languages.length === 1 ? languages[0].language : undefined);
  const { document } = resolveSelection(corpus, { text: words, language: asked });
  const forms = document.forms();
  refuseLongPhrase(forms.length);

  const { language, works, leftOut } = await call.worksInOneLanguage(document.info.language);
  const searched = works.filter((work) => work.ordered || forms.length === 1);
  const unsearched = leftOut.map(({ works, name }) => `${counted(works, 'work')} in ${name}`);
  if (!searched.length) {
    throw new UserError(
      `Phrases need word order, and the texts in ${profileOf(language).name} here are word counts only. Look for one word at a time.`,
    );
  }
  if (searched.length < works.length) {
    unsearched.push(
      `${counted(works.length - searched.length, 'work')} with word counts only, since phrases need word order`,
    );
  }
  const notes = unsearched.length ? [`Not searched: ${new Intl.ListFormat('en-GB').format(unsearched)}.`] : [];
  if (/\p{N}/u.test(words) && !forms.some((form) => /\p{N}/u.test(corpus.lexicon(language).forms.word(form))))
    notes.push('Figures are not counted as words, so they were passed over.');
  const occurrences = await remembered(call, call.job, ['concordance', language, words, by], () =>
    findOccurrences(corpus.lexicon(language), searched, { forms, by }, call.job),
  );
  const found = await concordanceOf(occurrences, query, call.job);
  const provenance = await call.provenance({ words, 'matched by': by, language });
  return { words, by, language, languages, notes, ...found, provenance };
}

/** The words of a selection as the index has them: whole, and without the tags and hyphens of the page. */
export async function selectedWords(call: Call, { selection }: { selection: Selection }) {
  const { document, tokens } = resolveSelection(await call.corpus(), selection);
  const forms = document.forms();
  // In word counts, one word on the page stands for a run of its copies.
  const own = Array.from({ length: tokens.end - tokens.start }, (_, i) => tokens.start + i).filter(
    (token, i) => document.info.ordered || !i || forms[token] !== forms[token - 1],
  );
  refuseLongPhrase(own.length);
  const excerpt = new Excerpt(document, tokens);
  return { words: own.map((token) => excerpt.word(token)).join(' '), language: document.info.language };
}

function refuseLongPhrase(words: number): void {
  if (words <= LONGEST_PHRASE) return;
  throw new UserError(`A phrase may have up to ${LONGEST_PHRASE} words. For a longer passage, use Find Intertexts.`);
}

/** So many of a query's lines, a page at a time. */
export async function* pagesOf(
  query: ConcordanceQuery,
  count: number,
  ask: (page: ConcordanceQuery) => Promise<Pick<Concordance, 'lines'>>,
) {
  for (let done = 0; done < count; done += LINES_A_PAGE)
    yield (await ask({ ...query, skip: (query.skip ?? 0) + done, top: Math.min(LINES_A_PAGE, count - done) })).lines;
}

export async function tableOfAllLines(call: Call, query: Omit<ConcordanceQuery, 'skip' | 'top'>): Promise<Table> {
  const { lineCount } = await concordance(call, { ...query, top: 0 });
  if (lineCount > MOST_SAVED_LINES) {
    throw new UserError(
      `Up to ${MOST_SAVED_LINES.toLocaleString('en')} lines can be saved from here. Take one period at a time, or use the command line.`,
    );
  }
  const table = concordanceTable([]);
  for await (const lines of pagesOf(query, lineCount, (page) => concordance(call, page)))
    table.rows.push(...concordanceTable(lines).rows);
  return table;
}

export const concordanceTable = (lines: Concordance['lines']): Table => ({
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
