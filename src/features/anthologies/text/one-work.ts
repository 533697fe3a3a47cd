import { sum } from 'simple-statistics';
import { groupBy } from '../../../base/group-by';
import { shareOneCast, type Cast } from '../cast';
import type { Block } from './blocks';
import { divisionOf } from './headings';
import type { Opening } from './openings';

/** A text as it would be divided. Pages are stretches of about 300 words. */
export interface Divided {
  blocks: Block[];
  openings: Opening[];
  hasContents: boolean;
  casts: Cast[];
  stories: { opening?: Opening; firstPage: number; firstLine: number; words: number }[];
  endPage: number;
}

/** The least share of names that must be confined to one story. It is higher where other evidence is weaker. */
const OWN_NAMES = { listed: 0.1, unlisted: 0.35, numbered: 0.5, doubtful: 0.75 };
const LARGEST_SHARE = 0.75;
const LEAST_SHARE_OF_PEERS = 0.6;

/** The longest series of chapters, acts or the like that is numbered on from one story into the next. */
function seriesThrough({ blocks, stories }: Divided): Block[] {
  const numbered = blocks.flatMap((block) => {
    const division = divisionOf(block);
    const story = stories.findLastIndex(({ firstLine }) => firstLine <= block.lines[0].number);
    return division && story >= 0 ? { block, story, ...division } : [];
  });
  const through = [...groupBy(numbered, ({ kind }) => kind).values()].filter((series) => {
    const crossings = series.filter(({ story }, at) => at > 0 && story !== series[at - 1].story);
    const runsOn = crossings.filter(({ isFirst }) => !isFirst).length > crossings.length / 2;
    const within = stories.slice(series[0].story, series.at(-1)!.story + 1);
    const isMostOfText = sum(within.map(({ words }) => words)) > sum(stories.map(({ words }) => words)) / 2;
    // A few parts or books may each hold many stories.
    return (
      runsOn &&
      isMostOfText &&
      (series[0].kind === 'chapter' || series[0].kind === 'act' || 2 * series.length >= within.length)
    );
  });
  return (through.sort((a, b) => b.length - a.length)[0] ?? []).map(({ block }) => block);
}

/** Signatures, speakers and the names of places come again and again; the titles of stories do not. */
function titlesRepeat(openings: Opening[]): boolean {
  const titles = openings.map(({ title }) => title).filter(Boolean);
  return new Set(titles).size <= 0.7 * titles.length && titles.length > 0;
}

/**
 * Whether the divisions are those of one work. A change of names at a heading is common in any long book, so a
 * collection must also look like one throughout.
 */
export function isOneWork(text: Divided): boolean {
  const { openings, hasContents, casts, stories, endPage } = text;
  const keepLessThan = (share: number) =>
    shareOneCast(
      casts,
      stories.map(({ firstPage }) => firstPage),
      endPage,
      share,
    );
  const starts = stories.slice(1).flatMap(({ opening }) => opening ?? []);
  const most = (test: (opening: Opening) => boolean | undefined) => starts.filter(test).length > starts.length / 2;
  if (titlesRepeat(starts)) return true;

  const series = seriesThrough(text);
  if (series.length) {
    // A collection may call its stories chapters.
    const isEachAStory = stories.length >= Math.max(4, series.length) && stories.length <= series.length + 1;
    return !isEachAStory || !most(({ isTitled }) => isTitled) || (keepLessThan(OWN_NAMES.doubtful) ?? true);
  }
  const calledChapters =
    most(({ isDivision }) => isDivision) ||
    (!hasContents && openings.filter(({ isDivision }) => isDivision).length > 8 * stories.length);
  if (most(({ isListed }) => isListed))
    return keepLessThan(OWN_NAMES[calledChapters ? 'numbered' : 'listed']) ?? calledChapters;

  const isDoubtful = stories.length === 2 || most(({ isInSeries }) => isInSeries);
  const words = stories.map((story) => story.words);
  const usualOdds = starts.map(({ odds }) => odds).sort((a, b) => a - b)[starts.length >> 1];
  const peers = openings.filter(({ odds }) => odds >= usualOdds);
  return (
    Math.max(...words) > LARGEST_SHARE * sum(words) ||
    stories.length < LEAST_SHARE_OF_PEERS * peers.length ||
    most(({ isFaint }) => isFaint) ||
    (keepLessThan(OWN_NAMES[isDoubtful ? 'doubtful' : calledChapters ? 'numbered' : 'unlisted']) ?? calledChapters)
  );
}
