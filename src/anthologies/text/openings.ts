import { namesApparatus } from '../apparatus';
import type { Block } from './blocks';
import { contentsOf, isHeading, isInCapitals, isNumbered, isRule, keyOf, namesDivision, titleOf } from './headings';

/** A place where the layout breaks: a group of headings, or a rule or a wide space. */
export interface Opening {
  /** Its first block, by index. */
  at: number;
  title: string;
  /** Headed “Chapter 3” or “Book II”, or numbered in a text that lists no contents. */
  isDivision: boolean;
  /** The log odds that a story begins here, by layout and contents alone. These weights are set by hand. */
  odds: number;
}

/** Headings with fewer words between them are one group: a title, a byline, an epigraph's source, a first numeral. */
const LEAST_WORDS = 30;
const ODDS = { title: 0.7, lesserTitle: -2.5, division: -1.5, number: -2.5, space: -3.5, listed: 3, unlisted: -4 };

export function openingsOf(blocks: Block[], source: string): { openings: Opening[]; hasContents: boolean } {
  const headings = [...blocks.keys()].filter((at) => isHeading(blocks[at], blocks[at - 1], blocks[at + 1]));
  const contents = contentsOf(
    blocks,
    headings.map((at) => blocks[at]),
  );
  const isPastContents = (at: number) => blocks[at].lines[0].number > (contents?.lastLine ?? 0);
  const isListed = (at: number) =>
    [blocks[at], ...blocks[at].lines].some(({ text }) => contents?.keys.has(keyOf(text)));
  const wordsIn = (start: number, end?: number) =>
    blocks.slice(start, end).reduce((sum, { words }) => sum + words.length, 0);

  const groups: number[][] = [];
  headings.filter(isPastContents).forEach((at, i, all) => {
    if (i && wordsIn(all[i - 1] + 1, at) < LEAST_WORDS) groups.at(-1)!.push(at);
    else groups.push([at]);
  });
  if (groups.length && wordsIn(groups.at(-1)!.at(-1)! + 1) < LEAST_WORDS) groups.pop();

  const usualSpace = blocks.map(({ blankLinesBefore }) => blankLinesBefore).sort((a, b) => a - b)[blocks.length >> 1];
  const extraSpace = (at: number) => Math.min(2, Math.max(0, blocks[at].blankLinesBefore - usualSpace));
  const prominence = (at: number) => {
    const { text, lines } = blocks[at];
    const level = /^#+/.exec(source.slice(lines[0].offset, lines[0].offset + 7))?.[0].length;
    return level
      ? 100 - level
      : 4 * Math.sign(extraSpace(at)) +
          2 * Number(isInCapitals(text)) +
          Number(!/[.?!]$/.test(text) || extraSpace(at) > 0);
  };
  const isTitle = (at: number) =>
    titleOf(blocks[at]) !== '' && !namesDivision(blocks[at]) && !/^by\s/i.test(blocks[at].text);
  const titles = groups.map((group, i) => {
    const named = group.filter(isTitle);
    // The first group may begin with the book's own title page.
    return i
      ? (named.find(isListed) ?? named.toSorted((a, b) => prominence(b) - prominence(a))[0])
      : (named.findLast(isListed) ?? named.at(-1));
  });
  // Stories are headed in the most prominent style that is used more than once.
  const [, storyStyle = 0] = titles.flatMap((at) => (at === undefined ? [] : [prominence(at)])).sort((a, b) => b - a);

  const headed = groups.map((group, i): Opening => {
    const title: number | undefined = titles[i];
    const listed = group.find(isListed);
    const at = i ? Math.min(listed ?? group[0], title ?? group[0]) : (title ?? group[0]);
    // “Chapter I” under a title opens a story; a title under “Chapter II” is a chapter's.
    const isDivision = group.some(
      (each) =>
        each <= (title ?? Infinity) &&
        namesDivision(blocks[each]) &&
        !/^\W*(part|book|volume)/i.test(title === undefined ? '' : blocks[each].text),
    );
    const kind = isDivision
      ? 'division'
      : title === undefined
        ? 'number'
        : prominence(title) >= storyStyle && prominence(title)
          ? 'title'
          : 'lesserTitle';
    const first = group.findLast((each) => each < at && each === at - 1 && !isTitle(each)) ?? at;
    const { words } = blocks[title ?? at];
    // Contents often leave out the preface and the notes.
    const byContents = listed !== undefined ? ODDS.listed : namesApparatus(words) ? 0 : ODDS.unlisted;
    return {
      at: first,
      title: titleOf(blocks[title ?? at]),
      isDivision: isDivision || (!contents && isNumbered(blocks[first])),
      odds: ODDS[kind] + (contents ? byContents : 0),
    };
  });
  const isBreak = (at: number) =>
    at > 0 && isPastContents(at) && !isRule(blocks[at]) && (isRule(blocks[at - 1]) || extraSpace(at) > 0);
  const breaks =
    headed.length > 1 ? [] : [...blocks.keys()].filter((at) => isBreak(at) && at > (groups[0]?.at(-1) ?? -2) + 1);
  return {
    openings: [...headed, ...breaks.map((at) => ({ at, title: '', isDivision: false, odds: ODDS.space }))],
    hasContents: contents !== undefined,
  };
}
