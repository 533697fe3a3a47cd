import { withoutEnclitic } from '../../src/language/lemmatizer/latin';
import { LONGEST_ENDING, SHORTEST_ROOT, type LemmaFile } from '../../src/language/lemmatizer/lemmatizer';
import { packWordMap } from '../../src/language/lemmatizer/word-map';
import { latin } from '../../src/language/profiles/latin';
import { compareText } from '../../src/language/span';
import { packWords, unitsOf } from '../../src/language/word-table';
import { addTo, append, type Lexica } from './lexica';

/** A change of ending is a rule if so many lemmas show it. */
const LEAST_LEMMAS = 4;
const MOST_RULES_AN_ENDING = 24;

export function lemmaFile({ fold, counts, forms }: Lexica): LemmaFile {
  const headwords = [...new Set([...forms.values()].flat())].sort(
    (a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0) || compareText(a, b),
  );
  const numbers = new Map(headwords.map((headword, number) => [headword, number]));
  const folded = headwords.map(fold);
  const heads = new Map<string, number[]>();
  folded.forEach((head, number) => heads.has(head) || heads.set(head, [number]));

  const changes = new Map<string, number>();
  for (const [form, [headword]] of forms) {
    const head = folded[numbers.get(headword)!];
    let root = 0;
    while (root < form.length && form[root] === head[root]) root++;
    if (root >= SHORTEST_ROOT && form.length - root <= LONGEST_ENDING)
      addTo(changes, `${form.slice(root)} ${head.slice(root)}`, 1);
  }
  const endings: string[] = [];
  const rules = new Map<string, number[]>();
  for (const [change, count] of [...changes].sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]))) {
    const [from, to] = change.split(' ');
    if (count < LEAST_LEMMAS || rules.get(from)?.length === 2 * MOST_RULES_AN_ENDING) continue;
    if (!endings.includes(to)) endings.push(to);
    for (const number of [endings.indexOf(to), count]) append(rules, from, number);
  }

  const lemmas = packWords(headwords.map((headword, number) => `${folded[number]} ${headword}`));
  const [formMap, headMap, ruleMap] = [
    new Map([...forms].map(([form, each]) => [form, each.map((headword) => numbers.get(headword)!)])),
    heads,
    rules,
  ].map(packWordMap);
  return {
    lemmaUnits: lemmas.units,
    lemmaOffsets: lemmas.offsets,
    formEntries: formMap.entries,
    formBlocks: formMap.blocks,
    headEntries: headMap.entries,
    headBlocks: headMap.blocks,
    ruleEntries: ruleMap.entries,
    ruleBlocks: ruleMap.blocks,
    endingUnits: unitsOf(endings.join(' ')),
  };
}

/**
 * Keeps the forms that Latin texts have. Wiktionary gives a form one lemma, often an unlikely one (oris: auris), so the
 * dictionary word that Lectio's stemmer arrives at goes before it.
 */
export function forLatinTexts(lexica: Lexica, used: string[]): Lexica {
  const { fold, glosses, counts } = lexica;
  const headwords = new Map([...glosses.keys()].map((headword) => [fold(headword), headword]));
  const forms = new Map<string, string[]>();
  for (const form of [...used, ...headwords.keys()]) {
    const listed = lexica.forms.get(form) ?? lexica.forms.get(withoutEnclitic(form)) ?? [];
    const stem = latin.stem(form);
    const stemmed = latin.stem(fold(headwords.get(stem) ?? '')) === stem ? headwords.get(stem) : undefined;
    const agrees = (headword: string) => latin.stem(fold(headword)) === stem;
    const lemmas = [
      ...(stemmed && (counts.has(stemmed) || !listed.length) && !listed.some(agrees) ? [stemmed] : []),
      ...listed.filter(agrees),
      ...listed,
    ];
    if (fold(form) && lemmas.length) forms.set(form, [...new Set(lemmas)]);
  }
  return { ...lexica, forms };
}
