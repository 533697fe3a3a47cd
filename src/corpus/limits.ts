import { UserError } from '../base/user-error';

const MEGABYTE = 2 ** 20;

/** In bytes, on disk or unpacked. *War and Peace* has 3 MB. */
export const LARGEST_FILE = 256 * MEGABYTE;
/** In one table of word counts, which takes as much memory as a text of that length. */
export const MOST_WORDS_COUNTED = 50_000_000;
/** In one table or file of records, empty ones included. */
export const MOST_ROWS = 2_000_000;
/** Of folders within the corpus's folder. */
export const DEEPEST_FOLDER = 40;
/** Of elements within a marked-up text. Editions reach about 20; old web pages that never close a tag, thousands. */
export const DEEPEST_ELEMENT = 20_000;

export const tooManyRows = (): UserError =>
  new UserError(
    `This file has over ${MOST_ROWS / 1e6} million rows, the most that Lectio reads. Split it into several.`,
  );

export const tooLarge = (verb: 'is' | 'unpacks to'): UserError =>
  new UserError(
    `This file ${verb} more than ${LARGEST_FILE / MEGABYTE} MB, the most that Lectio reads. Split it into several.`,
  );
