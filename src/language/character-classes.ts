// Constants only, so that the scanner's AssemblyScript can import them too.

// No word holds a character of the first three classes.
export const OTHER = 0;
export const SPACE = 1;
export const NEWLINE = 2;
export const APOSTROPHE = 3;
/** An accent or a prime: an apostrophe within a word, and punctuation elsewhere. */
export const TYPED_APOSTROPHE = 4;
export const HYPHEN = 5;
/** Markup and zero-width characters: they neither begin a word nor end one. */
export const SILENT = 6;
/** A combining accent: part of the word before it. */
export const MARK = 7;
/** A letter of a script that puts no spaces between words. */
export const UNSPACED = 8;
export const LETTER = 9;
export const CAPITAL_LETTER = 10;
