import { wordsOf } from '../../../corpus/readers/extracted-features';
import type { Span } from '../../../language/span';
import { namesApparatus, readsAsCriticism, saysContents } from '../apparatus';
import { plainWords } from './heads';
import { allTokens, type Leaf } from './layout';
import { numbersIn } from './numbering';

/** Title pages and the contents lie within so many pages of a cover. */
const NEAR_COVER = 30;
/** So many full pages with no mark of front or back matter are taken for the text itself. */
const PLAIN_RUN = 6;
const IMPRINT = /^(©|copyright(ed)?|isbn)$/i;
const OPENS_MATTER =
  /^(INTRODUCTION|PREFACE|(FORE|AFTER)WORD|(Fore|After)word|ACKNOWLEDGE?MENTS|Acknowledge?ments)\.?$/;
const ROMAN_FOLIO = /^(?=..)x{0,3}(ix|iv|v?i{0,3})$/;

const isImprint = (leaf: Leaf) => allTokens(leaf).some(([token]) => IMPRINT.test(token));
const isHeadedApparatus = ({ header, footer }: Leaf) =>
  [header, footer].some((head) => namesApparatus(plainWords(head).join(' ')));
const showsNumber = (leaf: Leaf) => leaf.printed !== null && numbersIn(allTokens(leaf)).includes(leaf.printed);
const precedesPageOne = ({ printed }: Leaf) => printed !== null && printed < 1;

/** The pages that list the contents: those near a cover that say so, or are thick with possible page numbers. */
export function contentsPages(leaves: Leaf[]): Leaf[] {
  return leaves.filter((leaf, at) => {
    if (at >= NEAR_COVER && at < leaves.length - NEAR_COVER / 2) return false;
    const tokens = allTokens(leaf);
    const words = plainWords(tokens);
    const numbers = numbersIn(tokens).filter((number) => number <= leaves.length);
    if (words.some(saysContents)) return numbers.length > 1 || leaf.fill < 0.6;
    const isSpread = Math.max(...numbers) > leaves.length / 3;
    return at < NEAR_COVER && !isImprint(leaf) && isSpread && numbers.length >= Math.max(4, words.length / 10);
  });
}

/** The pages that are left when title pages, contents, headed prefaces and appendices, and the covers are taken off. */
export function mainMatter(leaves: Leaf[], contents: Leaf[]): Span {
  const isApparatus = (leaf: Leaf) => contents.includes(leaf) || isHeadedApparatus(leaf);
  const isFull = (at: number) => leaves[at]?.fill > 0.75;
  const runsOn = (at: number) => isFull(at - 1) && isFull(at);

  let start = 0;
  for (let at = 0, plain = 0; at < leaves.length / 3 && plain < PLAIN_RUN; at++) {
    const leaf = leaves[at];
    if (precedesPageOne(leaf) || isApparatus(leaf) || (isImprint(leaf) && !runsOn(at + 1)))
      [start, plain] = [at + 1, 0];
    else if (isFull(at)) plain++;
  }
  // A preface may end on a left-hand page, which bears the book's title.
  const goesOn = start && isHeadedApparatus(leaves[start - 1]) && leaves[start - 1].fill > 0.9;
  if (goesOn && (leaves[start]?.fill > 0.9 || !isFull(start + 1))) start++;
  const opens = (at: number) =>
    leaves[at].isText &&
    leaves[at + 1]?.isText &&
    (showsNumber(leaves[at + 1]) || (isFull(at + 1) && leaves[at + 2]?.isText));
  while (start < leaves.length && !opens(start)) start++;
  if (start === leaves.length) return { start: 0, end: leaves.length };

  let end = leaves.length;
  for (let at = end - 1, plain = 0; at > (start + 2 * leaves.length) / 3 && plain < PLAIN_RUN; at--) {
    if (isApparatus(leaves[at])) [end, plain] = [at, 0];
    else if (isFull(at)) plain++;
  }
  const closes = (at: number) => (isFull(at - 1) && isFull(at - 2)) || (leaves[at].isText && showsNumber(leaves[at]));
  while (end > start + 1 && !closes(end - 1)) end--;
  return { start, end };
}

/** An editor's few pages on an author, before the story. */
export const isHeadnote = (part: Leaf[]): boolean =>
  part.length <= 3 && readsAsCriticism(part.map(({ body }) => wordsOf(body)));

/** Whether the pages of a part at either end of the volume are a preface, an afterword or advertisements. */
export function isMatter(part: Leaf[], volume: Leaf[]): boolean {
  const texts = part.filter(({ isText }) => isText);
  const share = (leaves: Leaf[], test: (leaf: Leaf) => boolean) => leaves.filter(test).length / leaves.length;
  const hasRomanFolio = ({ header, footer }: Leaf) => [...header, ...footer].some(([token]) => ROMAN_FOLIO.test(token));
  // The first pages of an appendix may lack its head, and so be left in the main matter.
  const next = volume[volume.indexOf(part.at(-1)!) + 1];
  const opensAppendix = part.length <= 3 && part.at(-1)!.fill > 0.85 && next && isHeadedApparatus(next);
  return (
    opensAppendix ||
    allTokens(part[0]).some(([token]) => OPENS_MATTER.test(token)) ||
    share(texts, precedesPageOne) > 0.5 ||
    (texts.filter(hasRomanFolio).length > 1 && share(texts, showsNumber) < 0.2) ||
    (share(texts, showsNumber) < 0.3 && texts.length < PLAIN_RUN && share(volume, showsNumber) > 0.5) ||
    readsAsCriticism(texts.map(({ body }) => wordsOf(body)))
  );
}
