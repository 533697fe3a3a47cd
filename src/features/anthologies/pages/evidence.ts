import { wordsOf, type ScannedPage } from '../../../corpus/readers/extracted-features';
import type { Span } from '../../../language/span';
import { saysChapter } from '../apparatus';
import { castChange, castsOf, type Cast } from '../cast';
import { vocabularyBreaks } from './cohesion';
import { headChanges, plainWords, ramp, trigramsOf } from './heads';
import { allTokens, isHalfTitle, leavesOf, type Leaf } from './layout';
import { contentsPages, mainMatter } from './matter';
import { numbersIn } from './numbering';

/** Each cue is about 0 to 1, and 0 where the volume cannot show it. */
export const CUES = [
  'constant',
  'sunk',
  'spaceBefore',
  'sunkAfterSpace',
  'blankBefore',
  'halfTitle',
  'noFolio',
  'headEnds',
  'headBegins',
  'headsGoOn',
  'headsAlone',
  'listed',
  'unlisted',
  'namesEnter',
  'namesLeave',
  'vocabulary',
  'chapter',
] as const;

export type Cues = Record<(typeof CUES)[number], number>;

export interface Evidence {
  leaves: Leaf[];
  contents: Leaf[];
  main: Span;
  /** The pages of text in the main matter, by their index in `leaves`: those at which a story may begin. */
  candidates: number[];
  cues: Cues[];
  casts: Cast[];
}

export function evidenceOf(pages: ScannedPage[]): Evidence {
  const leaves = leavesOf(pages);
  const contents = contentsPages(leaves);
  const main = mainMatter(leaves, contents);
  const candidates = leaves.flatMap(({ isText }, at) => (isText && at >= main.start && at < main.end ? [at] : []));
  if (!candidates.length) return { leaves, contents, main, candidates, cues: [], casts: [] };
  const texts = candidates.map((at) => leaves[at]);
  const bodies = texts.map(({ body }) => wordsOf(body));
  const casts = castsOf(bodies);
  const breaks = vocabularyBreaks(bodies);
  const heads = headChanges(texts.map(({ header, footer }) => trigramsOf(plainWords([...header, ...footer]))));
  const headTurns = [...heads.keys()].filter((i) => heads[i].ends * heads[i].begins > 0.8);
  // A running head that is the book's title continues across stories, so it is no evidence.
  const headsVary = ramp(headTurns.length, 0, 3);
  const hasFolio = texts.map(({ header }) => header.some(([token]) => /\d/.test(token)));
  const foliosAreUsual = ramp(hasFolio.filter(Boolean).length / texts.length, 0.3, 0.8);
  const shortness = (at: number) => (leaves[at] ? ramp(leaves[at].fill, 0.97, 0.75) : 1);
  // Where stories begin in mid-page, the heads change with no short page near.
  const unbroken = headTurns.filter((i) => [-2, -1, 0, 1].every((step) => shortness(candidates[i] + step) < 0.8));
  const runsOn = ramp(unbroken.length / (headTurns.length + 2), 0.3, 0.7);
  const listedNumbers = new Set(contents.flatMap((leaf) => numbersIn(allTokens(leaf))));
  // Plates bear no numbers, whereas the blank pages before a story are counted.
  const followsPlates = (i: number) =>
    candidates[i] - candidates[i - 1] > 2 && texts[i].printed === (texts[i - 1].printed ?? NaN) + 1;
  const leadOf = (i: number) => {
    if (followsPlates(i)) return [];
    const first = Math.max((candidates[i - 1] ?? -1) + 1, candidates[i] - 2);
    return Array.from({ length: candidates[i] - first }, (_, step) => first + step);
  };
  const isListed = candidates.map((at, i) =>
    [...leadOf(i), at].some((page) => listedNumbers.has(leaves[page].printed ?? NaN)),
  );
  // The contents are weighted by how far the pages that they list look like openings.
  const opened = candidates.filter(
    (at, i) => isListed[i] && shortness(at) + shortness(at - 1) + runsOn * heads[i].begins > 0.8,
  ).length;
  const contentsHold = ramp(opened / (listedNumbers.size + 1), 0.15, 0.6);

  const cues = candidates.map((at, i): Cues => {
    const sunk = shortness(at) * (1 - shortness(at + 1));
    const spaceBefore = shortness(followsPlates(i) ? candidates[i - 1] : at - 1);
    const { ends, begins } = heads[i];
    const { enter, leave } = castChange(casts, i);
    return {
      constant: 1,
      sunk,
      spaceBefore,
      sunkAfterSpace: sunk * spaceBefore,
      blankBefore: Number(leadOf(i).length > 0),
      halfTitle: Number(leadOf(i).some((page) => isHalfTitle(leaves, page))),
      noFolio: foliosAreUsual * Number(!hasFolio[i]),
      headEnds: ends,
      headBegins: begins,
      headsGoOn: headsVary * (1 - Math.max(ends, begins)),
      headsAlone: runsOn * (ends + begins),
      listed: contentsHold * Number(isListed[i]),
      unlisted: contentsHold * Number(!isListed[i] && leaves[at].printed !== null),
      namesEnter: 2 * enter,
      namesLeave: 2 * leave,
      vocabulary: 2 * breaks[i],
      chapter: Number([...texts[i].header, ...texts[i].body].some(([token]) => saysChapter(token))),
    };
  });
  return { leaves, contents, main, candidates, cues, casts };
}
