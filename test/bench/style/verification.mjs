// Who Does This Sound Like?, on texts that the corpus has never seen. Each fold takes out a third of the authors, and
// one work of each other author.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';

const HEADING = /^\s*(?:chapter\s+[\w-]+|[IVXLC]+\.?\s*$)/im;
const CHAPTERS_A_WORK = 8;
const wordsOf = (text) => text.split(/\s+/);

/** Up to eight chapters, evenly spread; of a text with no chapter headings, stretches of 4,000 words. */
export function chaptersOf(text) {
  const parts = text.split(HEADING).filter((part) => wordsOf(part).length >= 1000);
  const words = text.split(/(?<=\s)(?=\S)/);
  const stretch = (_, part) => words.slice(4000 * part, 4000 * (part + 1)).join('');
  const all = parts.length >= 8 ? parts : Array.from({ length: Math.floor(words.length / 4000) }, stretch);
  return all.filter((_, place) => place % Math.ceil(all.length / CHAPTERS_A_WORK) === 0);
}

/** Writes one fold's corpus, and returns the works that it lacks. `works` have an author and a text. */
export function writeFold(folder, works, fold) {
  const [kept, tests] = [[], []];
  for (const [index, author] of [...new Set(works.map((work) => work.author))].entries()) {
    const own = works.filter((work) => work.author === author);
    const isKnown = index % 3 !== fold && own.length > 1;
    const taken = isKnown ? [own[fold % own.length]] : own.slice(0, 3);
    tests.push(...taken.map((work) => ({ ...work, isKnown })));
    if (isKnown) kept.push(...own.filter((work) => work !== taken[0]));
  }
  mkdirSync(folder, { recursive: true });
  kept.forEach(({ text }, index) => writeFileSync(join(folder, `${index}.txt`), text));
  const rows = kept.map(({ author }, index) => [`${index}.txt`, author]);
  writeFileSync(join(folder, 'metadata.csv'), stringify([['file', 'author'], ...rows]));
  return tests;
}
