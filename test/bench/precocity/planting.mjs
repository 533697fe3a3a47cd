// Gives some early and some late texts a middle year, and asks how often a late one outscores an early one (AUC).
// The baseline is the mean log ratio of each word's frequency in the future and the past, on the same texts.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';

const wordsOf = (text) => text.toLowerCase().match(/\p{L}+(?:['’]\p{L}+)*/gu) ?? [];

/** Every sixth abstract of four to eight years before or after. */
function abstracts(data, middle) {
  const rows = parse(readFileSync(join(data, 'vis', 'papers.csv')), { columns: true }).filter(({ text }) => text);
  return rows.map(({ id, year, authors, text }, row) => {
    const gap = Math.abs(year - middle);
    return { id, year: Number(year), authors, text, isPlanted: gap >= 4 && gap <= 8 && row % 6 === middle % 6 };
  });
}

/** Passages of 400 words from the novels of every fourth author, who is otherwise left out. */
function novels(data, middle) {
  const files = readdirSync(join(data, 'novels')).filter((name) => name.endsWith('.txt'));
  const authors = [...new Set(files.sort().map((file) => file.split('_')[0]))];
  return files.flatMap((id) => {
    const [, author, year] = /^([^_]+)_.*_(\d{4})/.exec(id);
    const work = { id, year: Number(year), authors: author, text: readFileSync(join(data, 'novels', id), 'utf8') };
    if (authors.indexOf(author) % 4 !== middle % 4) return work;
    const words = work.text.split(/\s+/);
    return Array.from({ length: Math.abs(year - middle) < 10 ? 0 : 20 }, (_, part) => {
      const start = Math.floor(((part + 3) / 26) * words.length);
      return { ...work, id: `${id}-${part}`, text: words.slice(start, start + 400).join(' '), isPlanted: true };
    });
  });
}

export const PLANTINGS = { vis: [abstracts, [2000, 2010]], novels: [novels, [1881, 1899]] };

export function writePlanted(folder, works, middle) {
  mkdirSync(folder, { recursive: true });
  const rows = works.map(({ id, year, authors, text, isPlanted }) => [id, isPlanted ? middle : year, authors, text]);
  const files = rows.map(([id, year, authors, text], row) => {
    writeFileSync(join(folder, `${row}.txt`), text);
    return [`${row}.txt`, id, year, authors, 'en'];
  });
  writeFileSync(join(folder, 'metadata.csv'), stringify([['file', 'id', 'year', 'authors', 'language'], ...files]));
}

export function auc(works, middle, scoreOf) {
  const planted = works.filter(({ isPlanted }) => isPlanted);
  const [early, late] = [-1, 1].map((side) => planted.filter(({ year }) => side * (year - middle) > 0).map(scoreOf));
  const wins = late.flatMap((a) => early.map((b) => (a === b ? 0.5 : Number(a > b))));
  return wins.reduce((sum, win) => sum + win, 0) / wins.length;
}

export function baseline(works, middle, window) {
  const [past, future] = [-1, 1].map((side) => {
    const counts = new Map();
    for (const { year, text, isPlanted } of works)
      if (!isPlanted && side * (year - middle) > 0 && Math.abs(year - middle) <= window)
        for (const word of wordsOf(text)) counts.set(word, (counts.get(word) ?? 0) + 1);
    return counts;
  });
  const kinds = new Set([...past.keys(), ...future.keys()]).size;
  const [before, after] = [past, future].map((counts) => {
    const total = [...counts.values()].reduce((sum, count) => sum + count, kinds);
    return (word) => Math.log(((counts.get(word) ?? 0) + 1) / total);
  });
  return ({ text }) => wordsOf(text).reduce((sum, word, _, all) => sum + (after(word) - before(word)) / all.length, 0);
}
