import { mean, median } from 'simple-statistics';
import { passagesOf, type PassageScores } from '../comparison/comparison';
import type { Dated } from '../comparison/timeline';
import { groupBy } from '../../../base/group-by';
import type { Passages } from '../passages';
import { dateSlope, nearestInDate } from './z-scores';

/** A genre with fewer scored works than this is measured against all works. */
const LEAST_OF_A_GENRE = 10;

/** What is usual at a date is judged from so many works at least, by so many authors. */
const PEERS = { works: 24, authors: 8 };

/**
 * For each work, the value that is usual at its date: a resistant line through the works nearest to it. It follows the
 * sharp bends near the ends of a corpus, where the window is cut short.
 */
export function usualByDate(works: Dated[], values: number[]): number[] {
  const byYear = groupBy(works.keys(), (work) => works[work].year);
  const usualIn = (year: number) => {
    let peers = nearestInDate(byYear, year, PEERS.works);
    const authors = () => new Set(peers.map((peer) => works[peer].authors.at(0) ?? peer)).size;
    while (peers.length < works.length && authors() < PEERS.authors)
      peers = nearestInDate(byYear, year, Math.ceil(1.2 * peers.length));
    const slope = dateSlope(
      peers.map((peer) => works[peer]),
      peers.map((peer) => values[peer]),
    );
    return median(peers.map((peer) => values[peer] - slope * (works[peer].year - year)));
  };
  const usual = new Map([...byYear.keys()].map((year) => [year, usualIn(year)]));
  return works.map(({ year }) => usual.get(year)!);
}

/** The mean of a work's scored passages; undefined where it has none. */
export function meanPrecocity({ precocity }: PassageScores, passages: number[]): number | undefined {
  const scored = passages.map((passage) => precocity[passage]).filter((score) => !Number.isNaN(score));
  return scored.length ? mean(scored) : undefined;
}

/**
 * Makes 0 the usual precocity of each date, and of each genre where the metadata names one. Otherwise a late work
 * would gain from having only a near future, and any work from belonging to a genre that grows. Works in place.
 */
export function centre(scores: PassageScores, passages: Passages): void {
  const all = passages.works.flatMap(({ year, authors, columns }, work) => {
    const value = meanPrecocity(scores, passagesOf(passages, work));
    return value === undefined ? [] : { work, year, authors, value, genre: (columns.genre ?? '').trim().toLowerCase() };
  });
  const byGenre = groupBy(all, ({ genre }) => genre);
  const shiftsOf = (members: typeof all) =>
    usualByDate(
      members,
      members.map(({ value }) => value),
    ).map((shift, place) => [members[place].work, shift] as const);
  const large = [...byGenre.values()].filter(({ length }) => length >= LEAST_OF_A_GENRE && length < all.length);
  // Among a handful of works, the usual score would be little more than each one's own.
  const groups = all.length < LEAST_OF_A_GENRE ? [] : [all, ...large];
  for (const [work, shift] of new Map(groups.flatMap(shiftsOf))) {
    for (const passage of passagesOf(passages, work)) {
      scores.precocity[passage] -= shift;
      scores.novelty[passage] -= shift / 2;
      scores.transience[passage] += shift / 2;
    }
  }
}
