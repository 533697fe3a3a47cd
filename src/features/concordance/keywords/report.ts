import { UserError } from '../../../base/user-error';
import { counted } from '../../../base/wording';
import { languageShares, type Call, type LanguageShare } from '../../../context/call';
import { stopWords } from '../../../context/stop-words';
import { compareText } from '../../../language/span';
import { properNames } from '../../../models/proper-names';
import { sidesOf, type GroupPair } from '../group';
import { wordsOf } from '../hits';
import { headForms, speller, type CountBy } from '../../../store/head-forms';
import { countGroup, SLICE_WORDS, usersOf, type Terms } from './counts';
import { phraseTerms } from './phrases';
import { testTerms } from './significance';
import { logRatio, pOfLogLikelihood } from './statistics';

export interface KeywordOptions extends GroupPair {
  /** By default, the one of which both groups have most. */
  language?: string;
  by?: CountBy;
  /** Words to a term: 1, or more for phrases. */
  length?: number;
  withoutNames?: boolean;
  /** For each group, in each list. */
  top?: number;
}

/** Each figure is the group's, or with `Against` the other's. */
export interface Keyword {
  /** As the index has it, and as the texts write it. */
  word: string;
  spelling: string;
  count: number;
  countAgainst: number;
  works: number;
  worksAgainst: number;
  authors: number;
  authorsAgainst: number;
  logRatio: number;
  logLikelihood: number;
  p: number | null;
  q: number | null;
  /** Craig's: from 0 (in every slice of the other group and none of this) to 2. */
  zeta: number;
}

/** At 5%, one comparison of random groups in twenty would have a keyword, and a reader makes many comparisons. */
const FALSE_DISCOVERY_RATE = 0.02;
const CANDIDATE_P = 0.01;
const LONGEST_PHRASE = 4;
const USUAL_TOP = 100;

/** A term that is rarer than this can hardly be shown to differ, and would only weaken the tests of the rest. */
const leastCount = (wordsOfSmallerGroup: number) => Math.max(5, Math.round(wordsOfSmallerGroup / 100_000));

/** Those that both groups have, by the words of the group that has fewer in them. */
async function languagesToCompare(call: Call, pair: GroupPair) {
  const [own, other] = (await sidesOf(call, pair, await call.subcorpus())).map(({ works }) => languageShares(works));
  const smaller = ({ language, words }: LanguageShare) =>
    Math.min(words, other.find((share) => share.language === language)?.words ?? 0);
  const shared = own.filter(smaller).sort((a, b) => smaller(b) - smaller(a));
  if (shared.length) return shared;
  const names = own.map(({ name }) => name).join(' or ');
  throw new UserError(`The group’s works are in ${names}, and none of those to compare it with is.`);
}

/** The words or phrases that set one group of works apart from another. */
export async function keywords(call: Call, options: KeywordOptions) {
  const { by = 'form', length = 1, withoutNames = false, top = USUAL_TOP } = options;
  if (!Number.isInteger(length) || length < 1 || length > LONGEST_PHRASE)
    throw new UserError(`A phrase may have up to ${LONGEST_PHRASE} words.`);
  const languages = await languagesToCompare(call, options);
  const { language, works: all, leftOut } = await call.worksInOneLanguage(options.language ?? languages[0].language);
  const among = all.filter(({ ordered }) => ordered || length === 1);
  if (!among.length) throw new UserError('Phrases need word order, and these texts are word counts only.');
  const [own, other] = await sidesOf(call, options, among);
  const works = [...own.works, ...other.works];
  const lexicon = (await call.corpus()).lexicon(language);
  const heads = headForms(lexicon, by);
  const least = leastCount(Math.min(own.side.words, other.side.words));
  const terms: Terms =
    length > 1
      ? await phraseTerms(works, heads, length, least, call.job)
      : {
          size: heads.length,
          in: (each) => ({ codes: each.forms(), termOf: by === 'form' ? undefined : heads }),
          formsOf: (term) => [term],
        };
  const [a, b] = [await countGroup(own.works, terms, call.job), await countGroup(other.works, terms, call.job)];

  const names = withoutNames && (await properNames(works, lexicon, call.job));
  const stops = stopWords(call, language);
  // "I" has a capital too.
  const isName = (form: number) => names && names[form] && !stops.has(lexicon.forms.word(form));
  const isEligible = (term: number) => a.counts[term] + b.counts[term] >= least && !terms.formsOf(term).some(isName);
  const { tested, units } = testTerms(a, b, isEligible);
  const rows = tested.map((row) => ({
    ...row,
    word: wordsOf(lexicon, terms.formsOf(row.term)),
    logRatio: logRatio(a.counts[row.term], a.words, b.counts[row.term], b.words),
    zeta: 1 + a.inSlices[row.term] / a.slices - b.inSlices[row.term] / b.slices,
  }));

  type Row = (typeof rows)[number];
  /** The strongest of each group, the first group's first. */
  const strongest = (some: Row[], strength: (row: Row) => number) =>
    [1, -1].flatMap((sign) =>
      some
        .filter((row) => sign * strength(row) > 0)
        .sort((m, n) => sign * (strength(n) - strength(m)) || compareText(m.word, n.word))
        .slice(0, top),
    );
  const isKeyword = ({ q }: Row) => q !== null && q < FALSE_DISCOVERY_RATE;
  const found = rows.filter(isKeyword);
  const doubtful = rows.filter(
    (row) => !isKeyword(row) && (row.p ?? pOfLogLikelihood(row.logLikelihood)) < CANDIDATE_P,
  );
  const lists = [
    strongest(found, (row) => row.logRatio),
    strongest(doubtful, (row) => row.logRatio),
    strongest(rows, (row) => row.zeta - 1),
  ];

  const shown = [...new Set(lists.flat().map(({ term }) => term))];
  const [usersA, usersB] = [usersOf(a, shown), usersOf(b, shown)];
  const places = new Map(shown.map((term, at) => [term, at]));
  const spell = speller(
    lexicon,
    works,
    shown.map((term) => terms.formsOf(term)),
  );
  const described = ({ term, ...row }: Row): Keyword => {
    const [mine, theirs] = [usersA[places.get(term)!], usersB[places.get(term)!]];
    return {
      ...row,
      spelling: spell(terms.formsOf(term)),
      count: a.counts[term],
      countAgainst: b.counts[term],
      works: mine.works,
      worksAgainst: theirs.works,
      authors: mine.authors,
      authorsAgainst: theirs.authors,
    };
  };
  const [confirmed, candidates, zeta] = lists.map((list) => list.map(described));
  const unsearched = [
    ...leftOut.map(({ works, name }) => `${counted(works, 'work')} in ${name}`),
    ...(among.length < all.length ? [`${counted(all.length - among.length, 'work')} with word counts only`] : []),
  ];
  return {
    language,
    languages,
    by,
    length,
    groups: [own, other].map(({ side }, at) => ({
      ...side,
      units: units[at],
      keywords: found.filter((row) => row.logRatio > 0 === !at).length,
    })),
    /** Shown to differ across authors, by effect size. */
    keywords: confirmed,
    /** They pass the test alone but not among so many, or could be tested only across tokens. */
    candidates,
    zeta,
    tested: tested.length,
    candidateCount: doubtful.length,
    /** Null if a group has only one work, so that nothing is tested. */
    expectedByChance: units.some(({ count }) => count < 2) ? null : Math.round(CANDIDATE_P * tested.length),
    notes: unsearched.length
      ? [`Compared in ${lexicon.profile.name}. Not counted: ${new Intl.ListFormat('en-GB').format(unsearched)}.`]
      : [],
    provenance: await call.provenance({
      group: own.side.label,
      against: other.side.label,
      language,
      'counted by': by,
      'words to a term': length,
      names: withoutNames ? 'left out' : 'counted',
      'least count': least,
      test: 'the larger p of Student’s and Welch’s t across authors, and of G²',
      'false discovery rate': FALSE_DISCOVERY_RATE,
      'words to a Zeta slice': SLICE_WORDS,
    }),
  };
}
