import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { profileOf } from '../../src/language/languages';
import { isStorable } from '../../src/language/lemmatizer/word-map';
import { foldSpelling } from '../../src/language/vocabulary';

export type Ancient = 'grc' | 'la';

const NAMES = { grc: 'greek', la: 'latin' };
/** A treebank's rarest readings of a form are mostly slips. */
const LEAST_SHARE = 0.04;
const MOST_LEMMAS = 4;

export const rowsOfTsv = (path: string): string[][] =>
  readFileSync(path, 'utf8')
    .split(/\r?\n/)
    .slice(1)
    .filter(Boolean)
    .map((line) => line.split('\t'));

/** Without the number that tells homonyms apart, and without quantities. */
const headwordOf = (lemma: string) =>
  lemma
    .normalize('NFD')
    .replace(/[\d\u0304\u0306#^_]/g, '')
    .normalize()
    .trim();

export interface Lexica {
  fold: (spelling: string) => string;
  /** By headword. */
  glosses: Map<string, string[]>;
  /** How often the treebanks have each headword. */
  counts: Map<string, number>;
  /** From a folded form to its headwords, the likeliest first. */
  forms: Map<string, string[]>;
}

export function append<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  if (!map.get(key)?.push(value)) map.set(key, [value]);
}

export function addTo<Key>(map: Map<Key, number>, key: Key, amount: number): void {
  map.set(key, (map.get(key) ?? 0) + amount);
}

export const lexiconRows = (data: string, language: Ancient, name: string) =>
  rowsOfTsv(join(data, 'lexica', `${NAMES[language]}-${name}.tsv`));

/** The folded form, or nothing if it is not one word. */
export function folderFor(language: Ancient): (spelling: string) => string {
  const profile = profileOf(language);
  return (spelling) => {
    const form = /\S\s+\S|-/.test(spelling) ? '' : foldSpelling(spelling.replace(/[ʼ'’᾽]/g, ''), profile);
    return isStorable(form) ? form : '';
  };
}

export function readGlosses(data: string, language: Ancient): Map<string, string[]> {
  const glosses = new Map<string, string[]>();
  for (const [lemma, gloss = ''] of lexiconRows(data, language, 'glosses')) append(glosses, headwordOf(lemma), gloss);
  return glosses;
}

/** Joins the treebanks, Wiktionary and the glossary, in that order of trust. `isLeftOut` holds forms back for a test. */
export function readLexica(
  data: string,
  language: Ancient,
  isLeftOut: (form: string) => boolean = () => false,
): Lexica {
  const fold = folderFor(language);
  const glosses = readGlosses(data, language);
  const treebank = lexiconRows(data, language, 'treebank-lemmas');
  const counts = new Map<string, number>();
  for (const [, lemma, count] of treebank) addTo(counts, headwordOf(lemma), Number(count));

  // The lists spell one lemma in several ways. The glossary's spelling stands for the rest.
  const spellings = new Map<string, string[]>();
  const byCount = (a: string, b: string) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0);
  for (const headword of [...glosses.keys()].sort(byCount)) append(spellings, fold(headword), headword);
  for (const headword of [...counts.keys()].sort(byCount))
    if (!/^[A-Z]{3}/.test(headword) && !spellings.has(fold(headword))) spellings.set(fold(headword), [headword]);
  const canonicals = new Map<string, string>();
  const canonical = (lemma: string) => {
    if (!canonicals.has(lemma)) {
      const headword = headwordOf(lemma);
      const known = spellings.get(fold(headword)) ?? [headword];
      // The treebanks put labels such as NUMERAL in place of some lemmas.
      const isWord = fold(headword) && !/^[A-Z]{3}|\s/.test(headword);
      canonicals.set(lemma, !isWord ? '' : known.includes(headword) ? headword : known[0]);
    }
    return canonicals.get(lemma)!;
  };

  const attested = new Map<string, Map<string, number>>();
  for (const [spelling, lemma, count] of treebank) {
    const form = fold(spelling);
    if (!form || !canonical(lemma) || isLeftOut(form)) continue;
    if (!attested.has(form)) attested.set(form, new Map());
    addTo(attested.get(form)!, canonical(lemma), Number(count));
  }
  const forms = new Map<string, string[]>();
  for (const [form, lemmas] of attested) {
    const sorted = [...lemmas].sort((a, b) => b[1] - a[1]);
    forms.set(
      form,
      sorted.filter(([, count]) => count >= LEAST_SHARE * sorted[0][1]).map(([headword]) => headword),
    );
  }

  const listed = new Map<string, string[]>();
  for (const [spelling, lemma] of lexiconRows(data, language, 'wiktionary-lemmas')) {
    const form = fold(spelling);
    if (form && canonical(lemma) && !isLeftOut(form)) append(listed, form, canonical(lemma));
  }
  // Wiktionary often gives a form or a participle as the lemma of another form.
  const resolved = (headword: string) =>
    spellings.has(fold(headword))
      ? headword
      : ((forms.get(fold(headword)) ?? listed.get(fold(headword)))?.[0] ?? headword);
  const resolutions = new Map([...new Set(canonicals.values())].map((headword) => [headword, resolved(headword)]));
  for (const form of new Set([...listed.keys(), ...spellings.keys()])) {
    if (!form || isLeftOut(form)) continue;
    const others = [...(listed.get(form) ?? []).map((each) => resolutions.get(each)!), ...(spellings.get(form) ?? [])];
    const sure = forms.get(form) ?? [];
    // Where the treebanks know a form, only words that they have met elsewhere are worth naming beside theirs.
    const likely = others.filter((headword) => !sure.length || counts.has(headword)).sort(byCount);
    forms.set(form, [...new Set([...sure, ...likely])].slice(0, MOST_LEMMAS));
  }
  return { fold, glosses, counts, forms };
}
