import { surprise } from '../../../models/meaning/lexicon';
import { WORDINESS } from '../../../models/meaning/table';
import type { IndexedDocument } from '../../../store/document';
import { simileDepth } from './simile';
import type { CandidateWindow } from '../retrieve/candidates';
import { MARGINS, type AcrossQuery } from './query';
import { widened } from './terms';

/** In words of Latin: two words so close together, in the selection and in the source, make a phrase. */
const PHRASE = 5;
/** Added to a text's length, so that no word counts as common for a use or two in a short one. */
const SHORT_TEXT = 4000;
/** Of all words, about so many are not stop words. */
const CONTENT_SHARE = 0.55;

export type Signals = ReturnType<typeof signalsOf>;

/** How surprising a stem is within one text: Hector is rare in Greek, but not in the Iliad. */
export function localSurprises(document: IndexedDocument): (stem: number) => number {
  const known = new Map<number, number>();
  return (stem) => {
    if (!known.has(stem)) {
      known.set(
        stem,
        surprise(document.postingsOf(stem).length / (CONTENT_SHARE * (document.info.words + SHORT_TEXT))),
      );
    }
    return known.get(stem)!;
  };
}

/** What speaks for a window. Sums over the terms are scaled so that they mean much the same in any length of selection. */
export function signalsOf(
  query: AcrossQuery,
  { document, tokens }: CandidateWindow,
  localSurprise: (stem: number) => number,
) {
  const { matcher, terms, selectedTerms, languages } = query;
  const { lexicon } = languages.to;
  const wordiness = WORDINESS[lexicon.language];
  matcher.measure(
    document,
    MARGINS.map((margin) => widened(tokens, margin * wordiness)),
  );
  const { best, bestMatches, bestTokens, cosines, lengths, forms, first } = matcher;
  const [near, far] = [terms.length, (MARGINS.length - 1) * terms.length];
  let [strongWords, rareHere, wordsFar, names, bestPhrase, neighbours] = [0, 0, 0, 0, 0, 0];
  for (let term = 0; term < selectedTerms; term++) {
    strongWords += best[term] ** 2;
    wordsFar += best[far + term];
    const weight = best[near + term];
    if (!weight) continue;
    const local = Math.min(weight, bestMatches[term].nearness * localSurprise(bestMatches[term].stem));
    rareHere += local;
    if (terms[term].isName) names += local;
    let phrase = 0;
    for (let other = term - 1; other >= 0 && terms[term].tokens[0] - terms[other].tokens[0] <= PHRASE; other--) {
      const gap = Math.abs(bestTokens[term] - bestTokens[other]);
      if (!best[near + other] || !gap || gap > PHRASE * wordiness) continue;
      phrase += Math.min(weight, best[near + other]);
    }
    bestPhrase = Math.max(bestPhrase, phrase);
  }
  for (let term = selectedTerms; term < terms.length; term++) neighbours += best[near + term];
  const scale = 1 / Math.sqrt(selectedTerms);
  const own = { start: tokens.start - first, end: tokens.end - first };
  return {
    strongWords: scale * strongWords,
    rareHere: scale * rareHere,
    wordsFar: scale * wordsFar,
    names: scale * names,
    // One phrase taken whole is as telling in a long selection as in a short one.
    bestPhrase,
    neighbours: neighbours / Math.sqrt(terms.length - selectedTerms + 1),
    theme: cosines[0],
    themeNear: cosines[1],
    themeAround: cosines[2],
    themeWide: cosines[3],
    length: Math.log((1 + lengths[0]) / (1 + selectedTerms)),
    simile: query.simile && Math.sqrt(query.simile * simileDepth(lexicon, forms, own)),
  };
}
