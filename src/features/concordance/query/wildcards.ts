/** Letters that no language here folds. They stand in for `*` and `?`, so that a pattern is tokenized like any word. */
const ANY_LETTERS = 'ʘ';
const ONE_LETTER = 'ʬ';

export const withPlaceholders = (text: string): string =>
  text.replaceAll('+', '?*').replace(/\*+/g, ANY_LETTERS).replaceAll('?', ONE_LETTER);

export const hasWildcard = (word: string): boolean => word.includes(ANY_LETTERS) || word.includes(ONE_LETTER);

export const isAnyWord = (word: string): boolean => word === ANY_LETTERS;

/**
 * A test of whole words against a word with placeholders. Each inner piece takes its first place and is never tried
 * again (an atomic group), so the time is linear however many wildcards there are.
 */
export function wordPattern(word: string, matchCase = false): RegExp {
  const [first, ...rest] = word
    .split(ANY_LETTERS)
    .map((piece) => piece.replace(/[^\p{L}\p{M}\p{N}']/gu, '').replaceAll(ONE_LETTER, '\\P{M}\\p{M}*'));
  const last = rest.length ? `.*${rest.pop()}` : '';
  const inner = rest.map((piece, at) => `(?=(.*?${piece}))(?:\\${at + 1})`).join('');
  // Ignoring case also equates the two forms of sigma.
  return new RegExp(`^${first}${inner}${last}$`, matchCase ? 'u' : 'iu');
}
