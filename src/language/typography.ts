import { characterClasses, LETTER, MARK } from './characters';
import { textOf } from './word-table';

const LINE_FEED = 10;
const QUESTION_MARK = 63;
/** Word processors' line and paragraph breaks. The editor counts no line at them, but a reader sees one. */
const UNUSUAL_BREAKS = ['\u2028', '\u2029', '\v'];

/** Markup that parts the words on either side of it, as Markdown may have. */
export const SPACING_MARKUP = /&(?:nbsp|e[mn]sp|[mn]dash|hellip);|<br ?\/?>/gi;

/** How far on each side of a bracket its partner is looked for. */
const REACH = 20;
/** Each kind of bracket, with what the text about it must look like. U+FFFF stands for the bracket. */
const ANY_LANGUAGE = {
  brackets: '[]',
  within: /\p{L}\p{M}*\uffff(?!sic\])(?:\p{Ll}[\p{L}\p{M}]*)\]|\[[\p{L}\p{M}]+\uffff\p{Ll}/u,
};
const IN_EDITIONS = [
  { brackets: '[]<>{}⟨⟩〈〉⟦⟧', within: /\p{L}\p{M}*\uffff(?!sic\]|br>)\p{Ll}|\p{Lu}\uffff\p{Lu}|\uffffQUE\b/u },
  { brackets: '()', within: /\p{L}\p{M}*\uffff(?!sic\))\p{Ll}[\p{L}\p{M}]*\)|\([\p{L}\p{M}]+\uffff\p{Ll}/u },
];

function eachPlace(text: string, signs: Iterable<string>, visit: (at: number) => void): void {
  for (const sign of signs) for (let at = text.indexOf(sign); at >= 0; at = text.indexOf(sign, at + 1)) visit(at);
}

/**
 * Changes `units`, a copy of `text`, so that the tokenizer sees its words and lines as a reader does. An editor's
 * brackets within a word, as in `re[gi]na`, are silenced. Editions of Latin and Greek have more kinds, which may also
 * run from one word into the next.
 */
export function readTypography(text: string, units: Uint16Array, language: string): void {
  eachPlace(text, UNUSUAL_BREAKS, (at) => (units[at] = LINE_FEED));
  if (language === 'grc' || language === 'el') eachPlace(text, ';\u037e', (at) => (units[at] &&= QUESTION_MARK));
  const classes = characterClasses();
  const silent: number[] = [];
  for (const { brackets, within } of language === 'la' || language === 'grc' ? IN_EDITIONS : [ANY_LANGUAGE]) {
    eachPlace(text, brackets, (at) => {
      if (!(classes[units[at - 1]] >= MARK && classes[units[at + 1]] >= LETTER)) return;
      const [before, after] = [Math.max(0, at - REACH), Math.min(units.length, at + REACH)];
      if (within.test(`${textOf(units, before, at)}\uffff${textOf(units, at + 1, after)}`)) silent.push(at);
    });
  }
  for (const at of silent) units[at] = 0;
}
