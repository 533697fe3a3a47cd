import { AFTER_PAUSE, BEGINS_PARAGRAPH, CAPITALISED, joinTokens, LONGEST_WORD, type Join, type Tokens } from './tokens';
import { foldSpelling, type Vocabulary } from './vocabulary';
import { textOf } from './word-table';

const ENDINGS = ['s', 't', 'd', 'm', 'll', 've', 're', "n't"];
/** "I 've" and "did n't", as some printers set them. An ending in quotation marks, as in "the 's' sound", is none. */
const SET_APART = /^\p{L}+\s+(?:['’](?:s|d|m|ll|ve|re)|n['’]t)(?!['’])/u;
/** "don t": the apostrophes were lost when the file was converted. */
const SURELY_LOST =
  /^(?:(?:do|does|did|is|are|was|were|has|have|had|ca|wo|sha|ai|could|would|should|must|need)n t|(?:i|you|we|they) (?:ll|ve))$/;
const PROBABLY_LOST = /^\S+ (?:s|d|ll|ve)$|n t$|^i m$|^(?:you|we|they) re$/;
/** A text has lost its apostrophes if more than this share of its words shows it. */
const SIGNS_OF_LOSS = 1 / 5000;

/** By the low bits of a form, since a table as long as the vocabulary would cost more than a short text does. */
const mayBeWanted = new Uint8Array(0x1000);

function placesOf(wanted: number[], forms: Uint32Array): number[] {
  mayBeWanted.fill(0);
  for (const form of wanted) mayBeWanted[form & 0xfff] = 1;
  const places = [];
  for (let token = 0; token < forms.length; token++) {
    if (mayBeWanted[forms[token] & 0xfff] && wanted.includes(forms[token])) places.push(token);
  }
  return places;
}

/** Makes one word of an English contraction that is written as two. */
export function rejoinContractions(tokens: Tokens, units: Uint16Array, vocabulary: Vocabulary): Tokens {
  const { forms, starts, lengths, flags } = tokens;
  const endOf = (token: number) => starts[token] + lengths[token];
  const endings = placesOf(
    ENDINGS.map((ending) => vocabulary.forms.find(ending)),
    forms,
  ).filter(
    (token) =>
      token &&
      !(flags[token] & (CAPITALISED | AFTER_PAUSE | BEGINS_PARAGRAPH)) &&
      endOf(token) - starts[token - 1] <= LONGEST_WORD,
  );
  const written = (token: number, beyond = 0) =>
    textOf(units, starts[token - 1], Math.min(units.length, endOf(token) + beyond));
  const pair = (token: number) => written(token).toLowerCase().replace(/\s+/, ' ');
  const hasLost = endings.filter((token) => SURELY_LOST.test(pair(token))).length > SIGNS_OF_LOSS * forms.length;
  const joins: Join[] = [];
  for (const token of endings) {
    const isDetached = SET_APART.test(written(token, 1)) || (hasLost && PROBABLY_LOST.test(pair(token)));
    if (!isDetached || joins.at(-1)?.token === token - 1) continue;
    const spelling = written(token).replace(/\s+(?=[a-z]+$)/, "'");
    joins.push({ token, form: vocabulary.addForm(foldSpelling(spelling, vocabulary.profile)) });
  }
  return joinTokens(tokens, joins);
}
