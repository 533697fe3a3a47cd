import { UserError } from '../../corpus/user-error';
import { concordanceOf, type Concordance, type Listing } from '../../intertexts/concordance/concordance';
import type { MatchBy } from '../../intertexts/concordance/search';
import { profileOf } from '../../language/languages';
import { languageShares, type Call, type LanguageShare, type Provenance } from '../call';
import type { Table } from '../csv';
import { resolveSelection } from '../selection';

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

export async function concordance(call: Call, query: ConcordanceQuery): Promise<ConcordanceReport> {
  const { by = 'form' } = query;
  const words = query.words.replace(/\s+/g, ' ').trim();
  if (!/[\p{L}\p{N}]/u.test(words)) throw new UserError('Give a word or a phrase to look for.');
  if (/[\p{L}\p{M}]\*|\*\p{L}/u.test(words))
    throw new UserError('The concordance takes no wildcards. Match by stem to find the other forms of a word.');
  const corpus = await call.corpus();
  const languages = languageShares(await call.subcorpus());
  const asked = query.language ?? (languages.length === 1 ? languages[0].language : undefined);
  const { document } = resolveSelection(corpus, { text: words, language: asked });
  const forms = document.forms();
  if (forms.length > LONGEST_PHRASE) {
    throw new UserError(`A phrase may have up to ${LONGEST_PHRASE} words. For a longer passage, use Find Intertexts.`);
  }

  const { language, works, leftOut } = await call.worksInOneLanguage(document.info.language);
  const searched = works.filter((work) => work.ordered || forms.length === 1);
  const notes = leftOut.map(({ works, name }) => `Not searched: ${countOfWorks(works)} in ${name}.`);
  if (!searched.length) {
    throw new UserError(
      `Phrases need word order, and the texts in ${profileOf(language).name} here are word counts only. Look for one word at a time.`,
    );
  }
  if (searched.length < works.length) {
    notes.push(
      `Not searched: ${countOfWorks(works.length - searched.length)} with word counts only, since phrases need word order.`,
    );
  }
  const found = await concordanceOf(corpus.lexicon(language), searched, { ...query, forms, by }, call.job);
  const provenance = await call.provenance({ words, 'matched by': by, language });
  return { words, by, language, languages, notes, ...found, provenance };
}

const countOfWorks = (count: number) => `${count.toLocaleString('en')} ${count === 1 ? 'work' : 'works'}`;

export const concordanceTable = ({ lines }: Concordance): Table => ({
  columns: ['Year', 'Author', 'Citation', 'Before', 'Keyword', 'After', 'Occurrences', 'File', 'Line'],
  rows: lines.map(({ year, authors, citation, left, keyword, right, count, file, line }) => [
    year,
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
