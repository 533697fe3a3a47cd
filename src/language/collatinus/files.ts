import { withoutAccents } from '../profiles/word-lists';

/** The files of Collatinus's data folder that Lectio reads. */
export const NEEDED_FILES = ['modeles.la', 'lemmes.la', 'irregs.la', 'lemmes.en'] as const;
/** Rarer words. */
export const OPTIONAL_FILES = ['lem_ext.la', 'lem_ext.en'] as const;

export type CollatinusFiles = Record<(typeof NEEDED_FILES)[number], string> &
  Partial<Record<(typeof OPTIONAL_FILES)[number], string>>;

/** Without blank lines, or comments, which begin with `!`. */
export const linesOf = (text = ''): string[] =>
  text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line && line[0] !== '!');

const plainOfLetter = new Map<string, string>();

/** Unicode has no short y, so the files use the Cyrillic letter that looks like it. */
export const withLatinY = (word: string): string => word.replaceAll('ў', 'y\u0306').replaceAll('Ў', 'Y\u0306');

export const withoutQuantities = (word: string): string =>
  word.replace(/[^ -~]/g, (letter) => {
    if (!plainOfLetter.has(letter)) plainOfLetter.set(letter, withoutAccents(withLatinY(letter)));
    return plainOfLetter.get(letter)!;
  });
