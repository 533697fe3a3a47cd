import { namesApparatus } from '../apparatus';
import type { Block } from './blocks';
import {
  contentsOf,
  divisionOf,
  isHeading,
  isInCapitals,
  isInTitleCase,
  isNumbered,
  isRule,
  keyOf,
  namesDivision,
  titleOf,
} from './headings';

/** A place where the layout breaks: a group of headings, or a rule or a wide space. */
export interface Opening {
  block: Block;
  title: string;
  /** Headed “Chapter 3” or “Book II”, or the first of a numbered series. */
  isChapter?: boolean;
  /** Headed so, or numbered in a text that lists no contents. */
  isDivision?: boolean;
  /** It has a title besides any number. */
  isTitled?: boolean;
  /** Headed “Chapter 3”, “Act II” or the like. */
  isInSeries?: boolean;
  /** In the table of contents. */
  isListed?: boolean;
  /** Nothing but its shortness marks it as a heading, so that it may be a line of verse or of a play. */
  isFaint?: boolean;
  /** The log odds that a story begins here, by layout and contents alone. These weights are set by hand. */
  odds: number;
}

/** Headings with fewer words between them are one group: a title, a byline, an epigraph's source, a first numeral. */
const LEAST_WORDS = 30;
const ODDS = {
  title: 0.7,
  lesserTitle: -3,
  division: -1.5,
  number: -2.5,
  section: -5.5,
  space: -3.5,
  listed: 3,
  unlisted: -4,
};

const isTitle = (block: Block) => titleOf(block) !== '' && !namesDivision(block) && !/^by\s/i.test(block.text);

export function openingsOf(all: Block[]): { openings: Opening[]; hasContents: boolean } {
  const marked = all.filter(({ level }) => level);
  // One marked heading may be only the book's title.
  const headings = new Set(
    marked.length > 2 ? marked : all.filter((block, at) => block.level ?? isHeading(block, all[at - 1], all[at + 1])),
  );
  const contents = contentsOf(all, [...headings]);
  const blocks = all.filter(({ lines }) => lines[0].number > (contents?.lastLine ?? 0));
  const groups = groupsOf(blocks, headings);
  const isListed = (block: Block) => [block, ...block.lines].some(({ text }) => contents?.keys.has(keyOf(text)));

  const usualSpace = all.map(({ blankLinesBefore }) => blankLinesBefore).sort((a, b) => a - b)[all.length >> 1];
  const isSpaced = (block: Block) => block.blankLinesBefore > usualSpace;
  const prominence = (block: Block) => {
    if (block.level) return 100 - block.level;
    return (isSpaced(block) ? 4 : Number(!/[.?!]$/.test(block.text))) + 2 * Number(isInCapitals(block.text));
  };
  const titles = groups.map((group, i): Block | undefined => {
    // The first group may begin with the book's own title page.
    const named = i ? group.filter(isTitle) : group.filter(isTitle).reverse();
    const rivals = i ? named : named.filter(({ level }) => level).slice(0, 1);
    return named.find(isListed) ?? rivals.sort((a, b) => prominence(b) - prominence(a))[0] ?? named[0];
  });
  // Stories are headed in the most prominent style that is used more than once.
  const [, storyStyle = 0] = titles.flatMap((title) => (title ? [prominence(title)] : [])).sort((a, b) => b - a);

  const headed = groups.map((group, i): Opening => {
    const title = titles[i];
    const above = title ? group.slice(0, group.indexOf(title)) : group;
    const block = (title ? above.slice(-1).find((each) => !isTitle(each)) : group[0]) ?? title!;
    // A title under “Chapter II” is a chapter's, but one under “Part II” may well be a story's.
    const isDivision = above.some(
      (each) => namesDivision(each) && !(title && /^\W*(part|book|volume)/i.test(each.text)),
    );
    // Where stories have titles, bare numerals divide them within.
    const byNumber = storyStyle ? ODDS.section : ODDS.number;
    const byTitle = title && (prominence(title) >= Math.max(1, storyStyle) ? ODDS.title : ODDS.lesserTitle);
    // Contents often leave out the preface and the notes.
    const mayBeUnlisted = !contents || namesApparatus((title ?? block).text);
    const byContents = group.some(isListed) ? ODDS.listed : mayBeUnlisted ? 0 : ODDS.unlisted;
    return {
      block,
      title: titleOf(title ?? block),
      isChapter: group.some((each) => namesDivision(each) || /^\W*[I1](\.|$)/.test(each.text)),
      isDivision: isDivision || (!contents && isNumbered(block)),
      isTitled: title !== undefined && !divisionOf(title),
      isInSeries: group.some(divisionOf),
      isListed: group.some(isListed),
      isFaint: title !== undefined && !title.level && !isSpaced(title) && !isInTitleCase(title),
      odds: (isDivision ? ODDS.division : (byTitle ?? byNumber)) + byContents,
    };
  });
  if (headed.length > 1) return { openings: headed, hasContents: Boolean(contents) };

  const breaks = blocks
    .slice(blocks.indexOf(groups[0]?.at(-1) ?? blocks[0]) + 1)
    .filter((block, at, rest) => at && !isRule(block) && (isRule(rest[at - 1]) || isSpaced(block)))
    .map((block) => ({ block, title: '', odds: ODDS.space }));
  return { openings: [...headed, ...breaks], hasContents: Boolean(contents) };
}

/** Headings that stand together, and have some text after them. */
function groupsOf(blocks: Block[], headings: Set<Block>): Block[][] {
  const groups: Block[][] = [];
  let words = Infinity;
  for (const block of blocks) {
    if (headings.has(block)) {
      if (words >= LEAST_WORDS) groups.push([]);
      groups.at(-1)!.push(block);
      words = 0;
    } else words += block.words.length;
  }
  return words < LEAST_WORDS ? groups.slice(0, -1) : groups;
}
