// Makes large corpora from the real ones.
// Copies of a text would be found as quotations of each other and would add no words to the vocabulary, so each new
// text is a random walk through a real one, with a few words misspelt.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';

const MISSPELT = 0.002;

let state = 1;
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
const below = (limit) => Math.floor(random() * limit);

/** Each word is one that follows the last somewhere in `words`. */
function walkThrough(words) {
  const places = new Map();
  const fellows = words.map((word, at) => {
    if (!places.has(word)) places.set(word, []);
    places.get(word).push(at);
    return places.get(word);
  });
  let at = 0;
  return (count) => {
    let text = '';
    for (let i = 0; i < count; i++) {
      at = (fellows[at][below(fellows[at].length)] + 1) % words.length;
      const word = words[at];
      const cut = random() < MISSPELT ? 1 + below(word.length - 1) : 0;
      text += cut ? word.slice(0, cut) + 'aeioulmnrst'[below(11)] + word.slice(cut) : word;
    }
    return text;
  };
}

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** The real Latin texts, and `times - 1` imitations of each, with the same number of words in every line. */
function latin(data, folder, times) {
  cpSync(join(data, 'latin'), folder, { recursive: true, filter: (path) => !path.endsWith('.csv') });
  const rows = parse(readFileSync(join(data, 'latin', 'metadata.csv')), { columns: true });
  const imitations = Array.from({ length: times - 1 }, (_, i) => 'bcdfghklm'[i]);
  for (const file of readdirSync(join(data, 'latin')).filter((name) => name.endsWith('.tess'))) {
    const lines = readFileSync(join(data, 'latin', file), 'utf8')
      .split('\n')
      .map((line) => /^(<[^>]*>)?(.*)/s.exec(line))
      .map(([, tag = '', text]) => ({ tag, words: text.match(/\S+/g) ?? [] }));
    const next = walkThrough(lines.flatMap(({ words }) => words.map((word) => `${word} `)));
    for (const name of imitations) {
      write(join(folder, name, name + file), lines.map(({ tag, words }) => `${tag}\t${next(words.length)}\n`).join(''));
    }
  }
  return rows.concat(
    imitations.flatMap((name) =>
      rows.map((row) => ({
        ...row,
        file: `${name}/${name}${row.file}`,
        author: `${row.author} ${name.toUpperCase()}`,
      })),
    ),
  );
}

/** `count` works of `words` words, five or so to an author, each dated within twenty years of the novel that it imitates. */
function english(data, folder, count, words) {
  const novels = readdirSync(join(data, 'novels')).filter((name) => name.endsWith('.txt'));
  return novels.flatMap((novel, n) => {
    const text = readFileSync(join(data, 'novels', novel), 'utf8');
    const next = walkThrough(text.match(/\S+\s*/g).map((word) => word.trim() + (/\n\s*\n/.test(word) ? '\n\n' : ' ')));
    const [, author, title, year] = /^([^_]+)_(.*)_(\d{4})/.exec(novel);
    return Array.from({ length: count / novels.length }, (_, i) => {
      const file = `${n}/${i}.txt`;
      write(join(folder, file), next(Math.round(words * (0.5 + random()))));
      const name = Math.floor(i / 5)
        .toString(20)
        .replace(/./g, (digit) => `${'bcdfghjklmnpqrstvwxz'[parseInt(digit, 20)]}a`);
      return {
        file,
        title: `${title} ${i + 1}`,
        author: `${author}${name}`,
        year: Number(year) - 20 + below(41),
        citations: below(10) ** 2,
      };
    });
  });
}

const RECIPES = {
  'latin-10': (data, folder) => latin(data, folder, 10),
  'small-50000': (data, folder) => english(data, folder, 50_000, 300),
  'novels-3000': (data, folder) => english(data, folder, 3000, 134_000),
};

/** The metadata is written last, and marks a corpus that need not be made again. */
export function makeCorpus(data, name, folder) {
  if (existsSync(join(folder, 'metadata.csv'))) return;
  state = 1;
  writeFileSync(join(folder, 'metadata.csv'), stringify(RECIPES[name](data, folder), { header: true }));
}
