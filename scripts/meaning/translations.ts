import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Parser } from 'htmlparser2';
import { append, rowsOfTsv, type Ancient } from './lexica';

/** A piece of an original and its English. */
export type TextPair = [original: string, english: string];

const DIVISIONS = ['book', 'poem', 'letter', 'epistle', 'chapter'];
const UNREAD = ['teiHeader', 'note', 'head', 'speaker'];
const LONGEST_PIECE = 5000;

const filesIn = (...folders: string[]) =>
  folders.flatMap((folder) =>
    readdirSync(folder)
      .sort()
      .map((name) => join(folder, name)),
  );

/** The Bibles name their books and number their verses differently, so a chapter is known by its length too. */
function chaptersOf(files: string[]): Map<string, string[]> {
  const chapters = new Map<string, string[]>();
  for (const file of files) {
    const [, number = '', name] = /\.(?:(\d|i+)_)?([a-z]{3})[a-z_]*\.tess$/.exec(file)!;
    const verses = new Map<string, string[]>();
    for (const [, chapter, text] of readFileSync(file, 'utf8').matchAll(/(\d+)\.\d+>(.*)/g))
      append(verses, chapter, text);
    for (const [chapter, texts] of verses)
      chapters.set(`${Number(number) || number.length} ${name} ${chapter} ${texts.length}`, texts);
  }
  return chapters;
}

function bible(data: string, folder: string): TextPair[] {
  const english = chaptersOf(filesIn(join(data, 'bible/ot'), join(data, 'bible/nt')));
  return [...chaptersOf(filesIn(join(data, 'translations', folder)))].flatMap(
    ([key, verses]) => english.get(key)?.map((verse, index): TextPair => [verses[index], verse]) ?? [],
  );
}

/** A text by division, and again by Perseus's cards, which an edition shares with its translations. */
function piecesOf(file: string): Map<string, string> {
  const pieces = new Map<string, string>();
  const open: string[] = [];
  let [card, unread] = ['', 0];
  new Parser(
    {
      onopentag(name, { n, subtype = '', unit }) {
        if (UNREAD.includes(name)) unread++;
        if (name === 'div') open.push(DIVISIONS.includes(subtype.toLowerCase()) ? n : '');
        if (name === 'div' && open.at(-1)) card = '';
        if (subtype === 'card' || unit === 'card') card = n;
      },
      onclosetag(name) {
        if (UNREAD.includes(name)) unread--;
        if (name === 'div') open.pop();
      },
      ontext(text) {
        const division = open.filter(Boolean).join('.');
        for (const key of unread ? [] : [division, ...(card ? [`${division} ${card}`] : [])])
          pieces.set(key, (pieces.get(key) ?? '') + text);
      },
    },
    { xmlMode: true },
  ).end(readFileSync(file, 'utf8'));
  return pieces;
}

function perseus(data: string): TextPair[] {
  const files = filesIn(join(data, 'translations/perseus'));
  return files.flatMap((file) => {
    const [, work] = /^(.*)-eng\d\.xml$/.exec(file) ?? [];
    const original = work && files.find((each) => each.startsWith(`${work}-lat`));
    if (!original) return [];
    const [latin, english] = [piecesOf(original), piecesOf(file)];
    const matched = [...latin.keys()].filter((key) => {
      const ratio = (english.get(key)?.match(/\S+/g)?.length ?? 0) / (latin.get(key)!.match(/\S+/g)?.length ?? 0);
      return ratio > 1 && ratio < 3 && latin.get(key)!.replace(/\s+/g, ' ').length < LONGEST_PIECE;
    });
    const carded = new Set(matched.flatMap((key) => /^(.*) /.exec(key)?.[1] ?? []));
    return matched.filter((key) => !carded.has(key)).map((key): TextPair => [latin.get(key)!, english.get(key)!]);
  });
}

export function translationsOf(data: string, language: Ancient): TextPair[] {
  if (language === 'la') return [...perseus(data), ...bible(data, 'vulgate')];
  const homer = rowsOfTsv(join(data, 'translations/homer-english.tsv'));
  return [...homer.map(([, , greek, english = '']): TextPair => [greek, english]), ...bible(data, 'greek-nt')];
}
