import { transposeInto, type SparseMatrix } from '../../numeric/sparse';
import { english } from '../profiles/english';
import type { Lemma } from './lemmas';

/** What glosses say that is not the meaning. */
const EDITORIAL = new Set(
  'esp usu etc pl sg something someone oneself thing things kind sort make cause become used'.split(' '),
);

/** Rarer lemmas are mostly technical terms, glossed by their kind (a sea fish). */
const LEAST_FREQUENCY = 4;

/** The English words of each lemma's gloss as a unit vector, and the lemmas of each word. */
export interface Senses {
  byLemma: SparseMatrix;
  byWord: Omit<SparseMatrix, 'columnCount'>;
}

/** A word weighs more the rarer it is among glosses, the earlier its sense, and the fewer words that sense has. */
export function sensesOf(lemmas: Lemma[]): Senses {
  const columnOfStem = new Map<string, number>();
  const columnOfWord = new Map<string, number>();
  const columnOf = (word: string) => {
    if (!columnOfWord.has(word)) {
      const stem = english.stem(word);
      if (!columnOfStem.has(stem)) columnOfStem.set(stem, columnOfStem.size);
      columnOfWord.set(word, columnOfStem.get(stem)!);
    }
    return columnOfWord.get(word)!;
  };
  const rows = lemmas.map(({ key, gloss, frequency }) => {
    const weights = new Map<number, number>();
    // Names are glossed by what they are (a town in Italy), which makes no synonyms.
    if (frequency < LEAST_FREQUENCY || key[0] !== key[0].toLowerCase()) return weights;
    const senses = gloss
      .toLowerCase()
      .replace(/\(.*?\)|\[.*?\]/g, '')
      .split(/[;,/]/);
    senses.forEach((sense, rank) => {
      const words = (sense.match(/\p{L}[\p{L}-]+/gu) ?? []).filter(
        (word) => !english.stopWords.has(word) && !EDITORIAL.has(word),
      );
      for (const column of words.map(columnOf)) {
        weights.set(column, Math.max(weights.get(column) ?? 0, 1 / (words.length * Math.sqrt(1 + rank))));
      }
    });
    return weights;
  });

  const columns = Uint32Array.from(rows.flatMap((row) => [...row.keys()]));
  const glossesWith = new Uint32Array(columnOfStem.size);
  for (const column of columns) glossesWith[column]++;
  const glossed = rows.filter((row) => row.size).length;
  const bounds = new Uint32Array(rows.length + 1);
  const values = new Float32Array(columns.length);
  rows.forEach((row, lemma) => {
    const weights = [...row].map(([column, weight]) => weight * Math.log(1 + glossed / glossesWith[column]));
    const length = Math.hypot(...weights);
    values.set(
      weights.map((weight) => weight / length),
      bounds[lemma],
    );
    bounds[lemma + 1] = bounds[lemma] + row.size;
  });
  const byLemma = { columnCount: columnOfStem.size, bounds, columns, values };
  const byWord = {
    bounds: new Uint32Array(columnOfStem.size + 1),
    columns: new Uint32Array(columns.length),
    values: new Float32Array(columns.length),
  };
  transposeInto(byLemma, byWord);
  return { byLemma, byWord };
}

/** The cosine of a lemma's gloss with each gloss that shares a word with it. */
export function likenesses({ byLemma, byWord }: Senses, lemma: number): Map<number, number> {
  const cosines = new Map<number, number>();
  for (let own = byLemma.bounds[lemma]; own < byLemma.bounds[lemma + 1]; own++) {
    const word = byLemma.columns[own];
    for (let entry = byWord.bounds[word]; entry < byWord.bounds[word + 1]; entry++) {
      const other = byWord.columns[entry];
      if (other !== lemma) cosines.set(other, (cosines.get(other) ?? 0) + byLemma.values[own] * byWord.values[entry]);
    }
  }
  return cosines;
}
