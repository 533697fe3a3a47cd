// Constants only, so that the scanner's AssemblyScript can import them too.

/** Bits of a token's flags. */
export const CAPITALISED = 1;
export const BEGINS_SENTENCE = 2;
/** First on its line of the file. Only in verse does that say anything about the text. */
export const BEGINS_LINE = 4;
/** After a blank line. */
export const BEGINS_PARAGRAPH = 8;
/** After punctuation. */
export const AFTER_PAUSE = 16;
export const IN_VERSE = 32;
/** First in a fragment of verse, which does not continue the line before it. */
export const BEGINS_FRAGMENT = 64;

/** Token lengths are kept in a byte; a longer run of letters is no word. */
export const LONGEST_WORD = 255;
