import { UserError } from '../../base/user-error';
import { counted } from '../../base/wording';
import { languageShares, type Call, type LanguageShare } from '../../context/call';
import { profileOf } from '../../language/languages';
import type { Lexicon } from '../../store/lexicon';
import type { Work } from '../../store/works';
import { groupLabel, worksOfGroup, type Group } from './group';
import { commonestFirst, filterHits, findHits, type DocumentHits, type Spelling } from './hits';
import { compileQuery, type MatchBy, type Pattern } from './query/compile';
import { parseQuery } from './query/parse';
import { recent } from './recent';

/** What is counted. */
export interface Query {
  words: string;
  /** By default, the likeliest language of those in which the words occur. */
  language?: string;
  by?: MatchBy;
  /** Spellings that are switched off. */
  without?: string[];
  /** Only these works are searched. */
  among?: Group;
}

export interface Search {
  /** With its defaults filled in. */
  query: Query & { language: string; by: MatchBy };
  lexicon: Lexicon;
  patterns: Pattern[];
  /** All that were searched. */
  works: Work[];
  hits: DocumentHits[];
  /** Those that are switched off too. */
  spellings: Spelling[];
  languages: LanguageShare[];
  /** What was not searched, and why. */
  notes: string[];
}

/** How common a pattern's words are in their language. A mean, so that none wins by cutting "lord's" in two. */
function familiarity(patterns: Pattern[], { tokenCount }: Lexicon): number {
  const ofPattern = ({ slots }: Pattern) => {
    const counts = slots.flatMap(({ forms }) => forms?.count ?? []);
    return counts.reduce((sum, count) => sum + Math.log1p((1e7 * count) / tokenCount) / counts.length, 0);
  };
  return Math.max(-1, ...patterns.map(ofPattern));
}

async function searchAfresh(call: Call, { words, language: asked, by = 'form', among }: Query): Promise<Search> {
  const branches = parseQuery(words);
  const corpus = await call.corpus();
  const all = among ? await worksOfGroup(call, among, await call.subcorpus()) : await call.subcorpus();
  const languages = languageShares(all);
  if (asked && !languages.some(({ language }) => language === asked)) {
    const names = languages.map(({ name }) => name).join(', ');
    throw new UserError(`There are no texts in ${profileOf(asked).name} here, only in ${names}.`);
  }
  const candidates = (asked ? [asked] : languages.map(({ language }) => language))
    .map((language) => ({ lexicon: corpus.lexicon(language), patterns: compileQuery(branches, corpus, language, by) }))
    .sort((a, b) => familiarity(b.patterns, b.lexicon) - familiarity(a.patterns, a.lexicon));

  let likeliest: Search | undefined;
  for (const { lexicon, patterns } of candidates) {
    const { language } = lexicon;
    const inLanguage = all.filter((work) => work.language === language);
    const needsOrder = patterns.some(({ slots }) => slots.length > 1);
    const works = inLanguage.filter(({ ordered }) => ordered || !needsOrder);
    const { documents: hits, spellings } = await findHits(patterns, works, lexicon, call.job);
    const unsearched = languages
      .filter((share) => share.language !== language)
      .map(({ works, name }) => `${counted(works, 'work')} in ${name}`);
    if (works.length < inLanguage.length) {
      const count = counted(inLanguage.length - works.length, 'work');
      unsearched.push(`${count} with word counts only, since phrases need word order`);
    }
    const notes = unsearched.length ? [`Not searched: ${new Intl.ListFormat('en-GB').format(unsearched)}.`] : [];
    if (/(?<![\p{L}\p{N}/.…])\p{N}+(?![\p{L}\p{N}])/u.test(words))
      notes.push('Figures are not counted as words, so they were passed over.');
    if (/\p{L}\?$/u.test(words) && !hits.length) notes.push('A question mark stands for one letter.');
    const query = { words, language, by, among };
    const found = { query, lexicon, patterns, works, hits, spellings, languages, notes };
    if (hits.length) return found;
    likeliest ??= found;
  }
  if (likeliest!.works.length) return likeliest!;
  throw new UserError(
    `Phrases need word order, and the texts in ${likeliest!.lexicon.profile.name} here are word counts only. Look for one word at a time.`,
  );
}

/** The one search behind the concordance, its collocates and the trends of words, so that their counts agree. */
export async function search(call: Call, { words, language, by = 'form', among, without = [] }: Query) {
  const query = { words: words.replace(/\s+/g, ' ').trim(), language, by, among };
  const found = await recent(call, ['search', query], () => searchAfresh(call, query));
  // The next page's request names the language that this one found.
  if (!language) await recent(call, ['search', found.query], () => Promise.resolve(found));
  const off = new Set(without.map((spelling) => spelling.normalize()));
  if (!off.size) return found;
  const isCounted = found.spellings.map(({ spelling }) => !off.has(spelling));
  const hits = filterHits(
    found.hits,
    ({ spellings }) =>
      (hit) =>
        isCounted[spellings[hit]],
  );
  return { ...found, hits, query: { ...found.query, without: [...off] } };
}

/** The spellings that are counted in some of the works, the commonest first. */
export function spellingsIn({ hits, spellings }: Search, isChosen: (work: Work) => boolean) {
  const own = spellings.map(({ spelling }) => ({ spelling, occurrences: 0 }));
  for (const each of hits) if (isChosen(each.work)) for (const id of each.spellings) own[id].occurrences++;
  return commonestFirst(
    own.filter(({ occurrences }) => occurrences),
    ({ spelling }) => spelling,
  );
}

/** For a report's provenance. */
export async function searchSettings(call: Call, { query: { words, by, language, without, among } }: Search) {
  return {
    words,
    'matched by': by,
    language,
    ...(without && { 'spellings switched off': without }),
    ...(among && { 'searched in': groupLabel(among, (await call.corpus()).works) }),
  };
}
