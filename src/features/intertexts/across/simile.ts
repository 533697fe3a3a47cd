import type { Span } from '../../../language/span';
import type { Lexicon } from '../../../store/lexicon';

/** What opens a comparison. Most of it is stop words, which the meaning table does not see. */
const OPENINGS: Record<string, string> = {
  la: `qualis, quales, qualem, qualia, qualisque, qualisve, velut, veluti, ceu, sicut, ut cum, ut quondam, sic ubi,
    sic cum, haud secus, non secus, haud aliter, non aliter`,
  grc: 'ὡς δέ, ὥς τε, ἐοικώς, ἐοικότες, ὡς ὅτε, ὡς δὲ ὅτε, ὡς ὁπότε, ὡς δὲ ὁπότε, ἠΰτε, ὥσπερ, οἷος δέ, οἵη δέ',
  en: 'as when, like as, like unto, like a, like an, like some, as a, as an, as some',
};

/** In words: a simile is taken to fade over six or seven hexameters. */
const REACH = 48;

/** The rest of each opening, by its first form. */
type Openings = Map<number, number[][]>;

function openingsIn({ language, forms, profile }: Lexicon): Openings {
  const openings: Openings = new Map();
  for (const phrase of OPENINGS[language]?.split(/,\s+/) ?? []) {
    const [first, ...rest] = phrase.split(' ').map((word) => forms.find(profile.fold(word)));
    openings.set(first, [...(openings.get(first) ?? []), rest]);
  }
  return openings;
}

/** How far within a simile the words of a passage lie, on average, from 0 to 1. */
function depthIn(openings: Openings, forms: Uint32Array, { start, end }: Span): number {
  let sum = 0;
  for (let token = Math.max(0, start - REACH), left = 0; token < end; token++, left = Math.max(0, left - 1)) {
    if (openings.get(forms[token])?.some((rest) => rest.every((form, i) => forms[token + 1 + i] === form)))
      left = REACH;
    if (token >= start) sum += left / REACH;
  }
  return sum / (end - start);
}

// A draft may add a word to the forms, so the ids are looked up again when there are more.
const known = new WeakMap<Lexicon, { size: number; openings: Openings }>();

/** How far within a simile some words lie, from 0 to 1. */
export function simileDepth(lexicon: Lexicon, forms: Uint32Array, tokens: Span): number {
  if (known.get(lexicon)?.size !== lexicon.forms.size)
    known.set(lexicon, { size: lexicon.forms.size, openings: openingsIn(lexicon) });
  return depthIn(known.get(lexicon)!.openings, forms, tokens);
}
