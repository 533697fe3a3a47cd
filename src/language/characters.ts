import {
  APOSTROPHE,
  CAPITAL_LETTER,
  HYPHEN,
  LETTER,
  MARK,
  NEWLINE,
  SILENT,
  SPACE,
  TYPED_APOSTROPHE,
  UNSPACED,
} from './character-classes';

export * from './character-classes';

const classes: [RegExp, number][] = [
  [/[\n\r]/g, NEWLINE],
  [/['\u2018\u2019\u02bc\u1fbd\u1fbf]/g, APOSTROPHE],
  // The last is the Windows-1252 byte, taken for Latin-1.
  [/[`\u00b4\u2032\uff07\u0092]/g, TYPED_APOSTROPHE],
  [/[-\u2010\u2011\u2e17\u00ac\u00ad]/g, HYPHEN],
  [/[\0\u2060\ufeff\u200c-\u200d]/g, SILENT],
  [/\s/g, SPACE],
  [/\p{M}/gu, MARK],
  [/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]/gu, UNSPACED],
  [/[\p{Lu}\p{Lt}]/gu, CAPITAL_LETTER],
  [/[\p{L}\p{Nd}]/gu, LETTER],
];

let table: Uint8Array | undefined;

/** The class of each UTF-16 unit. */
export function characterClasses(): Uint8Array {
  if (table) return table;
  table = new Uint8Array(0x10000);
  const units = new Uint16Array(0x10000).map((_, unit) => unit).fill(1, 0xd800, 0xe000);
  const everyCharacter = Buffer.from(units.buffer).toString('utf16le');
  for (const [pattern, kind] of classes.toReversed()) {
    for (const run of everyCharacter.matchAll(new RegExp(`${pattern.source}+`, pattern.flags))) {
      table.fill(kind, run.index, run.index + run[0].length);
    }
  }
  // Beyond the basic plane the first unit decides: ancient scripts, then rare Han. Emoji begin no word.
  table.fill(LETTER, 0xd800, 0xd834).fill(UNSPACED, 0xd840, 0xd890).fill(MARK, 0xdc00, 0xe000);
  return table;
}
